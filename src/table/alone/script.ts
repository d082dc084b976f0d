// A scenario that the app can run: each scene also says where each way that it can end leads.

import type { Scenario, Scene } from '../scenario/scenario.ts';

/** One way that a scene can end. */
export interface Result {
  text: string;
  /** The next scene, by its place. With none, the last scene comes next. */
  to?: number;
  /** Told when the story is over. */
  epilogue?: string;
  /** The last opponent's secret comes out now, and is not sprung on the player later. */
  tells?: true;
}

/** Its first `who` is the opponent. */
export interface ScriptedScene extends Scene {
  /** Read aloud. */
  say: string;
  /** A question. */
  stake: string;
}

export interface Script<S extends ScriptedScene = ScriptedScene> extends Scenario {
  scenes: S[];
}

export const sceneAfter = <S>(scenes: readonly S[], scene: S, { to }: Result): S | undefined =>
  scene === scenes.at(-1) ? undefined : scenes.at(to ?? -1);

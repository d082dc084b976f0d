// Where a game for one has got to. It is read from the state and never counted, so no undo or reload loses the thread.

import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { GameRules } from '../game.ts';
import { type Figure, figureNamed, figuresOf } from '../scenario/characters.ts';
import type { TableState } from '../state.ts';
import { toldOn } from '../story/moment.ts';
import { type Result, type Script, type ScriptedScene, sceneAfter } from './script.ts';

/** A scene in play. `contest` is its conflict or auction, once that has begun. */
export interface Round<S extends ScriptedScene = ScriptedScene, C = unknown> {
  scene: S;
  foe: Figure;
  contest?: C;
}

export interface Played<S extends ScriptedScene = ScriptedScene, C = unknown> extends Required<Round<S, C>> {
  result: Result;
}

export interface Progress<S extends ScriptedScene = ScriptedScene, C = unknown> {
  script: Script<S>;
  session: Id;
  hero: Id;
  played: Played<S, C>[];
  /** None once the story is over. */
  now?: Round<S, C>;
}

/** The app sits at the table like anyone with a phone, and its seat and its phone have one id. */
export const appSeat = ({ phones }: TableState): Id | undefined => Object.keys(phones).find((id) => phones[id] === id);

/** `resultOf` gives nothing for one that is still being played. Null if the set-up has been undone. */
export function progressIn<S extends ScriptedScene, C>(
  game: GameRules,
  state: TableState,
  script: Script<S>,
  contests: readonly C[],
  resultOf: (round: Required<Round<S, C>>, hero: Id) => Result | undefined,
): Progress<S, C> | null {
  const [session] = Object.values(state.sessions);
  const figures = figuresOf(game, state, script);
  const hero = figures.find(({ id, isReady }) => isReady && state.characters[id])?.id;
  if (!session || !hero) return null;
  const played: Played<S, C>[] = [];
  const progress = { script, session: session.id, hero, played };
  for (let [scene] = script.scenes; scene; ) {
    const [foe, contest] = [figureNamed(figures, scene.who[0] ?? ''), contests[played.length]];
    if (!foe) return null;
    const result = contest && resultOf({ scene, foe, contest }, hero);
    if (!contest || !result) return session.ended ? progress : { ...progress, now: { scene, foe, contest } };
    played.push({ scene, foe, contest, result });
    scene = sceneAfter(script.scenes, scene, result);
  }
  return progress;
}

/** An earlier scene has given the last opponent's secret away. */
export const knowsSecret = ({ played }: Progress): boolean => played.some(({ result }) => result.tells);

/** The opponent's, until it is on the sheet. */
export function secretOf(
  state: TableState,
  { session, now }: Progress,
): { kind: 'trait'; of: Id; text: string } | null {
  const text = now?.foe.secrets[0]?.text;
  if (!now || !text) return null;
  const isOut = toldOn(state, session).some(({ kind, who }) => kind === 'reveal' && who[0] === now.foe.id);
  return isOut ? null : { kind: 'trait', of: now.foe.id, text };
}

/** One thing for the app to do. It `thinks` first where the player should see what it is answering. */
export interface AppMove<State> {
  action: Action<State>;
  thinks?: boolean;
}

/** How the app runs one game. Every action here is for its own seat. */
export interface AppGm<State extends TableState = TableState, S extends ScriptedScene = ScriptedScene, C = unknown> {
  progress(state: State, script: Script<S>): Progress<S, C> | null;
  /** Run in turn once the scene has begun, they open its conflict or auction. */
  opening(progress: Progress<S, C>, round: Round<S, C>): Action<State>[];
  /** Null while it waits for the player. */
  move(state: State, progress: Progress<S, C>): AppMove<State> | null;
}

import type { Genre } from '../../../oracle/decks/decks.ts';
import type { Result, Script, ScriptedScene } from '../../../table/alone/script.ts';

/** Each ready-made character has a trait that works only on people, and one that works only on things. By place. */
export const NO_USE_IN = { talk: 3, deed: 1 };

export interface D0Scene extends ScriptedScene {
  kind: keyof typeof NO_USE_IN;
  /** What the opponent declares. */
  attempt: string;
  /** Offered to a player who is about to lose. */
  sacrifice: { words: string; text: string };
  won: Result;
  /** Won with that sacrifice. */
  paid: Result;
  lost: Result & { mark: string };
}

export interface D0Script extends Script<D0Scene> {
  /** For a table that is started afterwards. */
  genre: Genre;
}

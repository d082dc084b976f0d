import type { Result, Script, ScriptedScene } from '../../../table/alone/script.ts';

export interface Bargain {
  words: string;
  /** A trait for whoever accepts: "nameless 3". */
  gains?: string;
  accepted: Result;
  refused?: Result;
}

export interface FantasyScene extends ScriptedScene {
  /** The opponent's, on winning. A stalemate goes as its refusal does. */
  offer: Required<Bargain>;
  /** The player's two. This one has something in it for the opponent, who always accepts. */
  fair: Required<Omit<Bargain, 'refused'>>;
  /** This one has nothing, and is accepted only when refusing would hurt too much. */
  bold: Required<Omit<Bargain, 'gains'>>;
}

/** Every character's second trait is a weakness. */
export interface FantasyScript extends Script<FantasyScene> {
  /** The ending for a character whom harm puts out. */
  out: string;
}

export const WEAKNESS = 1;

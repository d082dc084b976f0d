import type { Id } from '../../log/ids.ts';
import type { Session, TableState } from '../state.ts';

/** A character of one session. */
export interface Player {
  character: Id;
  name: string;
  seat: Id | null;
  /** Played by whoever ran the game. */
  isRunners: boolean;
  aim: string;
}

/** What a game knows of one session's story. */
export interface Tale {
  cast: Player[];
  situation: string;
  /** A few sentences for each conflict, and its logical time. */
  deeds: { time: number; text: string }[];
}

/** People's words as a whole sentence. */
export const sentence = (words: string): string =>
  (/[.!?…。]["'”’)]*$/.test(words) ? words : `${words}.`).replace(/^./u, (letter) => letter.toUpperCase());

/** The last session to have ended here, before this one if one is given. */
export function previousSession(state: TableState, before?: Id): Session | undefined {
  const sessions = Object.values(state.sessions);
  const end = sessions.findIndex(({ id }) => id === before);
  return sessions.slice(0, end < 0 ? undefined : end).findLast(({ ended, from }) => ended && !from);
}

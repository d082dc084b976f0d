import type { Id } from '../../log/ids.ts';
import type { TableState } from '../state.ts';
import type { Sent } from './state.ts';

export const sentFrom = (state: TableState): Sent[] => Object.values(state.convention.sent);

/** Those that may yet play: out, or brought home before they had ended their session. */
export function stillPlaying(state: TableState): Sent[] {
  const sessions = Object.values(state.sessions);
  const over = new Set(sessions.map(({ table }) => table));
  for (const { table, isCut } of sessions) if (isCut) over.delete(table);
  return sentFrom(state).filter(({ table, givenUp }) => !givenUp && !over.has(table));
}

/** The characters that such a table was dealt, each with that table. Nobody else may adopt them. */
export const charactersOut = (state: TableState): Map<Id, Sent> =>
  new Map(stillPlaying(state).flatMap((sent) => sent.hand.map((id) => [id, sent])));

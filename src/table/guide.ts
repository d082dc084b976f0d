// Leading someone who does not know the game. It only guides: every screen stays open to everyone.

import type { Id } from '../log/ids.ts';
import type { Message } from '../log/message.ts';
import { say } from '../log/message.ts';
import { endingOf } from './ending/ending.ts';
import { sessionOf } from './sessions.ts';
import type { Session, TableState } from './state.ts';

/** What one person should do now. */
export interface Move {
  /** Follows "Your move:", or "Waiting for" if it is someone else's. */
  text: Message;
  page: string;
  isWait?: boolean;
  /** Other pages on which it goes unsaid, since their own bright button is the right one. */
  alsoOn?: string[];
}

/** Where the table is. Phones follow it to `page` when `key` changes. */
export interface Place {
  key: string;
  page: string;
  /** What happened there is settled, so it calls nobody away from browsing. */
  isOver?: boolean;
}

/** A game's part. `table` is the table's id. */
export interface Guide<State extends TableState = TableState> {
  move(state: State, seat: Id, table: Id): Move | null;
  place(state: State, seat: Id, table: Id): Place | null;
}

/** Whether the steps that move the whole table on are this seat's to take. They are anyone's if the GM has no phone. */
export const leads = (state: TableState, { gm }: Session, seat: Id | null): boolean =>
  gm === seat || !Object.values(state.phones).includes(gm ?? '');

/** `was` is the session that this phone last showed. Its recap is a place to go only as it ends. */
export function placeOf<State extends TableState>(
  guide: Guide<State>,
  state: State,
  seat: Id,
  table: Id,
  was?: Id,
): Place | null {
  const session = sessionOf(state, seat);
  const last = state.sessions[was ?? ''];
  if (!session && last?.ended && last.present.includes(seat))
    return { key: `after ${last.id}`, page: `recap/${last.id}` };
  if (session && !session.present.includes(seat)) return null;
  if (session && endingOf(state, session.id).begun) return { key: session.id, page: `ending/${session.id}/first` };
  return guide.place(state, seat, table);
}

export function nextMove<State extends TableState>(
  guide: Guide<State>,
  state: State,
  seat: Id,
  table: Id,
): Move | null {
  const session = sessionOf(state, seat);
  const { begun, finished } = endingOf(state, session?.id);
  const own = guide.move(state, seat, table);
  // Someone who is not at the session waits for nothing in it.
  if (session && !session.present.includes(seat)) return own?.isWait ? null : own;
  if (!session || !begun) return own;
  // Whoever has gone back to settle something is left to do so.
  const alsoOn = own?.page.startsWith('play') ? ['play'] : [];
  if (!finished.includes(seat)) return { text: say('move.end'), page: `ending/${session.id}/first`, alsoOn };
  const page = `recap/${session.id}`;
  return leads(state, session, seat)
    ? { text: say('move.close'), page, alsoOn }
    : { text: say('move.await-close'), page, alsoOn, isWait: true };
}

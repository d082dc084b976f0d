import type { Id } from './ids.ts';
import { type Message, say } from './message.ts';

export interface Seat {
  id: Id;
  name: string;
}

/** Something that a merge settled, and that people should hear of once. */
export interface Notice {
  key: string;
  text: Message;
  /** Where to look at it, as a path inside the table: "character/<id>". */
  page?: string;
}

/** The part of every state that the log itself reads: who acts, and what merging has settled. */
export interface LogState {
  seats: Record<Id, Seat>;
  /** The seat that each phone last took. A seat that is not among the values has no phone. */
  phones: Record<Id, Id>;
  notices: Record<string, Notice>;
  dismissed: Record<string, true>;
  /** What each merged id became. */
  merged: Record<Id, Id>;
  /** How many milliseconds this log's time runs ahead of the phones' clocks. */
  lead: number;
}

export const emptyLogState = (): LogState => ({
  seats: {},
  phones: {},
  notices: {},
  dismissed: {},
  merged: {},
  lead: 0,
});

export const seatCalled = (state: LogState, seat: Id | null): Message | string =>
  state.seats[seat ?? '']?.name ?? say('seat.someone');

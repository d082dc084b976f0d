import type { TableEvent } from '../../log/event.ts';
import type { Id } from '../../log/ids.ts';
import type { TableState } from '../../table/state.ts';

/** Something that has only just happened. */
export interface News<State> {
  before: State;
  state: State;
  events: TableEvent[];
  /** It was done on this phone. */
  isOwn: boolean;
}

/** A moment that every screen shows briefly. */
export interface Flash {
  /** A `turn` is a ribbon that leaves the dice in view. */
  kind: 'turn' | 'verdict' | 'secret' | 'out' | 'list';
  who: Id[];
  heading: string;
  text: string;
  note?: string;
  /** Bids that turn over before the text, each with its value so far after every trait. */
  bids?: { character: Id; name: string; steps: [trait: string, value: string][] }[];
}

/** What a game finds worth showing in a change. `stage` is the session on screen, or the table outside any. */
export type FlashesOf<State extends TableState> = (news: News<State>, stage: Id) => Flash[];

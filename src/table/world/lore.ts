import type { TableEvent } from '../../log/event.ts';
import type { Id } from '../../log/ids.ts';
import type { Kind } from '../../log/kind.ts';
import type { Beat, Page } from './page.ts';

/** Takes down what a game finds in the log. A `session` that is left out is the one in which the event happened. */
export interface Scribe {
  on<Body>(kind: Kind<never, Body>, read: (body: Body, event: TableEvent) => void): void;
  named(page: Id, name: string): void;
  played(character: Id, seat: Id | null): void;
  /** They were in the session, and met each other. */
  met(characters: readonly Id[], session?: Id): void;
  tell(character: Id, beat: Omit<Beat, 'id' | 'when'>, session?: Id): void;
  /** A trait that a character came with. */
  given(trait: Id, reads: string): void;
  /** How a trait reads now: empty if it is gone. That is a beat, unless the sheet is still being written. */
  trait(character: Id, trait: Id, reads: string, session?: Id): void;
}

export interface Person extends Pick<Page, 'id' | 'name' | 'aim' | 'traits'> {
  seat: Id | null;
  part?: string;
}

export interface ListLine {
  character: Id;
  name: string;
  crossed: boolean;
}

/** What one game's pages tell. */
export interface Lore<State> {
  /** Its named characters as they are now. */
  people(state: State): Person[];
  /** Says which events to read. They come in order, but `state` is the one after them all. */
  read(state: State, scribe: Scribe): void;
  /** The state with what it has let go put back, for the recaps of old sessions. */
  withPast?(state: State, standing: readonly TableEvent[]): State;
  list?(state: State): ListLine[];
}

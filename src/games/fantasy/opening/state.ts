import type { Id } from '../../../log/ids.ts';
import type { Versioned } from '../../../log/versions.ts';
import type { Entry } from '../../../oracle/entry.ts';

export interface Drawn extends Entry {
  id: Id;
}

/** A character's place in one session. Whoever holds its sheet plays it. */
export interface Role {
  character: Id;
  /** The List entry that brought it back. */
  entry: Id | null;
  /** Who it is in the draw: "the hoarse siren". */
  part: string;
  /** The action that cast it, which may also have changed its hands. */
  action: Id;
}

/** How one session began. */
export interface Opening {
  drawn: Drawn[];
  /** The events that drew, and those that brought characters back. A later one names them, if it saw them. */
  draws: Id[];
  returns: Id[];
  roles: Role[];
  /** The characters that were picked, and then dropped. */
  dropped: Id[];
  situation: Versioned<string> | null;
  /** The table has moved on to play, whatever it skipped. */
  done: boolean;
}

export const emptyOpening = (): Opening => ({
  drawn: [],
  draws: [],
  returns: [],
  roles: [],
  dropped: [],
  situation: null,
  done: false,
});

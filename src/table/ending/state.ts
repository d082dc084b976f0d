import type { Id } from '../../log/ids.ts';
import type { Versioned } from '../../log/versions.ts';

/** How one session ended. Every part is optional, and can be written after the session has closed. */
export interface Ending {
  /** The event that began it. */
  begun: Id | null;
  /** By character. */
  epilogues: Record<Id, Versioned<string>>;
  /** Each is a note of the world, and can be edited there. */
  facts: { seat: Id; note: Id; time: number }[];
  /** The seats that have been through the steps. */
  finished: Id[];
  /** As someone edited it. While it is missing or empty, the recap is worked out from the session. */
  recap: Versioned<string> | null;
}

export const emptyEnding = (): Ending => ({ begun: null, epilogues: {}, facts: [], finished: [], recap: null });

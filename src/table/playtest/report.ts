// What a playtest report covers. All of it is worked out from the log when it is shown.
import type { Id } from '../../log/ids.ts';
import type { Log } from '../../log/log.ts';
import type { TableState } from '../state.ts';

/** When something happened: in which session, and under which of the sets of rules. */
export interface Placed {
  session: Id | null;
  rules: number;
}

/** What a report covers. Everything, if it is empty. */
export type Scope = Partial<Placed>;

export const within = <T extends Placed>(things: readonly T[], { session, rules }: Scope): T[] =>
  things.filter((thing) => (session ?? thing.session) === thing.session && (rules ?? thing.rules) === thing.rules);

/** A generator, so that a screen can pause it. */
export type Reader<State extends TableState, Read> = (log: Log<State>) => Generator<void, Read>;

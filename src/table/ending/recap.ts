import type { Id } from '../../log/ids.ts';
import type { Session, TableState } from '../state.ts';
import { isContest, isTold } from '../story/moment.ts';

/** The last session to have ended here, before this one if one is given. */
export function previousSession(state: TableState, before?: Id): Session | undefined {
  const sessions = Object.values(state.sessions);
  const end = sessions.findIndex(({ id }) => id === before);
  return sessions.slice(0, end < 0 ? undefined : end).findLast(({ ended, from }) => ended && !from);
}

/** Whether nothing has been played since the last session ended. d0 can be played with none. */
export const isAtRest = (state: TableState, table: Id): boolean =>
  (previousSession(state)?.endTime ?? 0) >
  (state.moments[table]?.findLast((moment) => isTold(moment) || isContest(moment))?.time ?? 0);

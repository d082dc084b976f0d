import type { Id } from '../../log/ids.ts';
import type { Session, TableState } from '../state.ts';

/** The last session to have ended here, before this one if one is given. */
export function previousSession(state: TableState, before?: Id): Session | undefined {
  const sessions = Object.values(state.sessions);
  const end = sessions.findIndex(({ id }) => id === before);
  return sessions.slice(0, end < 0 ? undefined : end).findLast(({ ended, from }) => ended && !from);
}

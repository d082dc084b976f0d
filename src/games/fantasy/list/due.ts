import type { Id } from '../../../log/ids.ts';
import { casting, returningIn } from '../opening/casting.ts';
import type { FantasyState } from '../state.ts';
import { linesOf, presentAt } from './entries.ts';

/** The indexes of the entries that would bring someone back, if this session's people (or the last one's) came again. */
export function dueBack(state: FantasyState, session: Id | undefined): number[] {
  const last = Object.values(state.sessions).at(-1)?.id;
  return returningIn(
    casting(linesOf(state), presentAt(state, session ?? last), { returning: state.listRules.returning }),
  );
}

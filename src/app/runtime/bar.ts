import { type Action, type Actor, isRefusal, type Refusal } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { History } from '../../log/log.ts';

/** Why an action would be refused on that state. It is shown no history. */
export function barOf<State>(
  action: Action<State>,
  state: State,
  { table, device, seat }: { table: Id; device: Id; seat: Id | null },
): Refusal | null {
  const actor: Actor = { seat, device, now: () => 0, newId: () => device, roll: () => 1 };
  const history: History<State> = {
    table,
    events: [],
    standing: [],
    kinds: new Map(),
    state,
    suppose: () => false,
    replay: () => [],
  };
  const verdict = action(state, actor, history);
  return isRefusal(verdict) ? verdict : null;
}

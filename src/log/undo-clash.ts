// Notices are for what two phones did apart. One phone that can see a clash coming refuses to cause it.

import { Undone } from './directives.ts';
import type { TableEvent } from './event.ts';
import { type Refusal, refuse } from './gate.ts';
import type { History } from './log.ts';
import { type Message, say } from './message.ts';
import { seatCalled } from './state.ts';

const labelOf = ({ kinds }: History, { type }: TableEvent): Message => kinds.get(type)?.label ?? say('kind.unknown');

export const restsOnIt = (history: History, later: TableEvent): Refusal =>
  refuse(
    'depended-on',
    say('undo.depended-on', { what: labelOf(history, later), who: seatCalled(history.state, later.seat) }),
  );

/** Trying an undo out costs a fold, so a phone's latest step is spared it while others only play on in its scope. */
function isOvertaken({ standing, kinds }: History, gone: readonly TableEvent[], first: TableEvent): boolean {
  const scopeOf = ({ type, body }: TableEvent): unknown => kinds.get(type)?.scope?.(body);
  const isRedo = Undone.is(first);
  const ids = new Set(gone.map(({ id }) => id));
  return standing
    .slice(standing.lastIndexOf(first))
    .filter((later) => !ids.has(later.id) && (isRedo || !Undone.is(later)))
    .some((later) => isRedo || later.device === first.device || scopeOf(later) !== scopeOf(first));
}

/** Refuses to undo these standing events, or to redo by undoing an undo, if a later one would then raise a notice. */
export function clashOf(history: History, gone: readonly TableEvent[]): Refusal | undefined {
  const { events, table, state } = history;
  const [first] = gone;
  if (!first || !isOvertaken(history, gone, first)) return undefined;
  const time = (events.at(-1)?.time ?? 0) + 1;
  const tried = { ...first, id: '', table, time, type: Undone.type, body: { events: gone.map(({ id }) => id) } };
  const known = new Set(Object.keys(state.notices));
  const raised = new Map<string, TableEvent>();
  let left: string[] = [];
  // Notices go by the ids that they are about, so none are compared across a change of merges.
  history.suppose(tried, (event, { notices }) => {
    left = Object.keys(notices);
    for (const key of left) if (!known.has(key) && !raised.has(key)) raised.set(key, event);
  });
  const [, later] = [...raised].find(([key]) => left.includes(key)) ?? [];
  if (!later) return undefined;
  if (!Undone.is(first)) return restsOnIt(history, later);
  return refuse('overtaken', say('undo.overtaken', { what: labelOf(history, later) }));
}

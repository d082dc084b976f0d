// The history: the log as the actions that people took, undone ones included.

import { Undone } from './directives.ts';
import { type TableEvent, toRow } from './event.ts';
import { type Action, isRefusal, type Refusal, refuse } from './gate.ts';
import type { Id } from './ids.ts';
import type { History, Log } from './log.ts';
import { say } from './message.ts';
import type { LogState } from './state.ts';
import type { Teller } from './telling.ts';
import { mentions } from './undo.ts';
import { clashOf } from './undo-clash.ts';

/** One tap by one person, and the events that it made. */
export interface PastAction {
  first: TableEvent;
  events: TableEvent[];
  undone: boolean;
}

/** By the id of each of their events, oldest first. Of another table, only what stands or was undone at this one. */
export function pastActionsOf({
  events,
  standing,
  table,
}: Pick<History, 'events' | 'standing' | 'table'>): Map<Id, PastAction> {
  const stands = new Set(standing.map(({ id }) => id));
  const undoneHere = new Set(events.flatMap((one) => (one.table === table && Undone.is(one) ? one.body.events : [])));
  const actions = new Map<Id, PastAction>();
  for (const event of events) {
    const isOurs = event.table === table || undoneHere.has(event.id);
    if (!isOurs && (!stands.has(event.id) || Undone.is(event))) continue;
    const action = actions.get(event.action) ?? { first: event, events: [], undone: true };
    action.events.push(event);
    action.undone &&= !stands.has(event.id);
    actions.set(event.id, action);
  }
  return actions;
}

/** For each action that others continue, those others. They stay apart if two phones entered them, or one is news. */
export function runsOf(
  { kinds }: History,
  actions: ReadonlyMap<Id, PastAction>,
  isNews: (event: Id) => boolean,
): Map<PastAction, PastAction[]> {
  const runs = new Map<PastAction, PastAction[]>();
  for (const action of new Set(actions.values())) {
    const { id, type, body } = action.first;
    const head = actions.get(kinds.get(type)?.continues?.(body) ?? '');
    if (head?.undone === action.undone && !isNews(id)) runs.set(head, [...(runs.get(head) ?? []), action]);
  }
  return new Map([...runs].filter(([, run]) => new Set(run.map(({ first }) => first.device)).size === 1));
}

/** Whether all that an action's line depends on is among these, which may be only the latest. */
export function isWhole({ kinds }: History, action: PastAction, actions: ReadonlyMap<Id, PastAction>): boolean {
  const { first } = aimOf(action, actions).action;
  const head = kinds.get(first.type)?.continues?.(first.body) ?? first.action;
  return !Undone.is(first) && actions.has(head) && actions.has(action.first.action);
}

/** What an undo was aimed at in the end, and whether it took that away or brought it back. */
export function aimOf(action: PastAction, actions: ReadonlyMap<Id, PastAction>): { action: PastAction; back: boolean } {
  let aim = { action, back: true };
  for (let event = action.first; Undone.is(event); event = aim.action.first) {
    const target = actions.get(event.body.events[0] ?? '');
    if (!target || target.first.time >= event.time) break;
    aim = { action: target, back: !aim.back };
  }
  return aim;
}

const undosOf = ({ standing }: History, id: Id): TableEvent<{ events: Id[] }>[] =>
  standing.filter(Undone.is).filter(({ body }) => body.events.includes(id));

/** Everything that comes back with an undone event. */
export function redoneWith(history: History, id: Id): Refusal | TableEvent[] {
  const back = new Set(undosOf(history, id).flatMap(({ body }) => body.events));
  if (back.size === 0) return refuse('not-undone', say('redo.not-undone'));
  const events = history.events.filter((event) => back.has(event.id));
  const idsOf = (event: TableEvent): Id[] => [
    event.id,
    ...(history.kinds.get(event.type)?.introduces?.(event.body) ?? []),
  ];
  const there = new Set([...history.standing, ...events].flatMap(idsOf));
  const gone = new Set(history.events.flatMap(idsOf).filter((one) => !there.has(one)));
  if (events.some((event) => !Undone.is(event) && mentions(event.body, gone))) {
    return refuse('cause-undone', say('redo.cause-undone'));
  }
  return clashOf(history, undosOf(history, id)) ?? events;
}

export const redo =
  (id: Id): Action<LogState> =>
  (_state, _hand, history) => {
    const back = redoneWith(history, id);
    return isRefusal(back) ? back : [Undone.create({ events: undosOf(history, id).map((undo) => undo.id) })];
  };

/** Tells events that are undone, and so in no replay, by folding the table again as it stood when each was made. */
export function* retell<State extends LogState>(
  log: Log<State>,
  tell: Teller<State>,
  wanted: ReadonlySet<Id>,
): Generator<[Id, string | null]> {
  const all = [...log.events];
  let then: Log<State> | undefined;
  for (const [at, event] of all.entries()) {
    if (!wanted.has(event.id)) continue;
    then ??= log.before(event);
    then.add(all.slice(then.size, at + 1).map(toRow));
    const read = then.standing.at(-1);
    yield [event.id, read?.id === event.id ? tell(read, then.state).text : null];
  }
}

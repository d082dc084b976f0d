import { TableBrought, Undone } from './directives.ts';
import type { TableEvent } from './event.ts';
import { type Action, isRefusal, type Refusal, refuse } from './gate.ts';
import { ID_LENGTH, type Id } from './ids.ts';
import type { History } from './log.ts';
import type { TableState } from './state.ts';

/** Whether a body names one of the events, or an effect of one. */
export function mentions(value: unknown, ids: ReadonlySet<Id>): boolean {
  if (typeof value === 'string') return ids.has(value.slice(0, ID_LENGTH));
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(value).some(([key, inner]) => key !== 'saw' && mentions(inner, ids));
}

/** Everything that goes when an event is undone: the rest of its action, its duplicates, and what rests on them. */
export function undoneWith({ standing, kinds }: History, id: Id): Refusal | TableEvent[] {
  const target = standing.findLast((event) => event.id === id);
  if (!target) return refuse('not-standing', 'That has been undone already.');
  if (kinds.get(target.type)?.permanent) return refuse('permanent', 'That cannot be undone.');

  const effectOf = (event: TableEvent): string | undefined => kinds.get(event.type)?.effect?.(event.body);
  const scopeOf = (event: TableEvent): Id => kinds.get(event.type)?.scope?.(event.body) ?? event.id;
  const action = standing.filter((event) => event.action === target.action);
  const types = new Set(action.map((event) => event.type));
  const effects = new Set(action.flatMap((event) => effectOf(event) ?? []));
  const scopes = new Set(action.map(scopeOf));
  const causes = new Set(action.flatMap((event) => kinds.get(event.type)?.introduces?.(event.body) ?? []));

  const gone: TableEvent[] = [];
  for (const event of standing) {
    const isRoot = event.action === target.action || (types.has(event.type) && effects.has(effectOf(event) ?? ''));
    if (!isRoot) {
      if (gone.length === 0 || Undone.is(event) || TableBrought.is(event)) continue;
      if (!causes.has(event.action) && !causes.has(event.seat ?? '') && !mentions(event.body, causes)) continue;
      const kind = kinds.get(event.type);
      if (kind?.permanent) continue;
      if (!causes.has(event.action) && !scopes.has(scopeOf(event))) {
        return refuse('depended-on', `Something later rests on that: ${kind?.label}. Undo it first, in the history.`);
      }
    }
    gone.push(event);
    causes.add(event.id);
    scopes.add(event.id);
  }
  return gone;
}

/** Undoing an undo is the redo. */
export const undo =
  (id: Id): Action<TableState> =>
  (_state, _hand, history) => {
    const gone = undoneWith(history, id);
    return isRefusal(gone) ? gone : [Undone.draft({ events: gone.map((event) => event.id) })];
  };

/** The first event of this phone's latest action that still stands, inside a scope if one is given. */
export function lastAction({ standing, kinds, table }: History, device: Id, scope?: Id): TableEvent | undefined {
  const last = standing.findLast((event) => {
    if (event.device !== device || event.table !== table) return false;
    const kind = kinds.get(event.type);
    if (Undone.is(event) || kind?.permanent) return false;
    return scope === undefined || event.id === scope || kind?.scope?.(event.body) === scope;
  });
  return standing.findLast(({ id, type }) => id === last?.action && !kinds.get(type)?.permanent) ?? last;
}

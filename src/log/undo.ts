import { TableBrought, Undone } from './directives.ts';
import type { TableEvent } from './event.ts';
import { type Action, isRefusal, type Refusal, refuse } from './gate.ts';
import { ID_LENGTH, type Id } from './ids.ts';
import { isPermanent } from './kind.ts';
import type { History } from './log.ts';
import { say } from './message.ts';
import type { LogState } from './state.ts';
import { clashOf, restsOnIt, tryUndo } from './undo-clash.ts';

/** Whether a body names one of the events, or an effect of one. */
export function mentions(value: unknown, ids: ReadonlySet<Id>): boolean {
  if (typeof value === 'string') return ids.has(value.slice(0, ID_LENGTH));
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(value).some(([key, inner]) => key !== 'saw' && mentions(inner, ids));
}

/** The events of one action, less a beginning that other actions have come to share. */
function stepOf({ standing, kinds }: History, action: Id): TableEvent[] {
  const step = standing.filter((event) => event.action === action);
  const [first, ...rest] = step;
  if (!first || rest.length === 0 || !kinds.get(first.type)?.shared) return step;
  const ids = new Set([first.id, first.makes]);
  const isShared = standing.some((event) => event.action !== action && !Undone.is(event) && mentions(event.body, ids));
  return isShared ? rest : step;
}

/** The rest of an event's action, its duplicates, the `broken`, and whatever names one of those. */
function undoneWith(history: History, target: TableEvent, broken: ReadonlySet<Id>): Refusal | TableEvent[] {
  const { standing, kinds } = history;
  const effectOf = (event: TableEvent): string | undefined => kinds.get(event.type)?.effect?.(event.body);
  const scopeOf = (event: TableEvent): Id => kinds.get(event.type)?.scope?.(event.body) ?? event.id;
  const action = stepOf(history, target.action);
  const types = new Set(action.map((event) => event.type));
  const effects = new Set(action.flatMap((event) => effectOf(event) ?? []));
  // One phone that says a thing again has taken another step.
  const isDuplicate = (event: TableEvent): boolean =>
    event.device !== target.device && types.has(event.type) && effects.has(effectOf(event) ?? '');
  const roots = new Set([...action, ...(effects.size > 0 ? standing.filter(isDuplicate) : [])]);
  const scopes = new Set(action.map(scopeOf));
  const introduced = new Set([...roots].flatMap((event) => kinds.get(event.type)?.introduces?.(event.body) ?? []));
  const causes = new Set(introduced);

  const gone: TableEvent[] = [];
  const takers: TableEvent[] = [];
  const permanent = new Set<Id>();
  const first = Math.min(...[...roots].map((root) => standing.lastIndexOf(root)));
  for (const event of standing.slice(first)) {
    const kind = kinds.get(event.type);
    if (!roots.has(event)) {
      if (Undone.is(event) || TableBrought.is(event) || introduced.has(event.id)) continue;
      if (isPermanent(kind, event)) {
        permanent.add(event.id);
        continue;
      }
      const isTaken =
        causes.has(event.action) || takers.some(({ type, body }) => kinds.get(type)?.takes?.(body, event));
      if (!isTaken && !broken.has(event.id) && !causes.has(event.seat ?? '') && !mentions(event.body, causes)) continue;
      // Nobody can be asked to undo first an action that cannot be undone.
      const goesAlong = isTaken || kind?.follows || scopes.has(scopeOf(event)) || permanent.has(event.action);
      if (!goesAlong) return restsOnIt(history, event);
    }
    gone.push(event);
    causes.add(event.id);
    scopes.add(event.id);
    if (kind?.takes) takers.push(event);
  }
  return gone;
}

/** Everything that goes when an event is undone, unless something later that must stay rests on it. */
export function checkedUndo(history: History, id: Id): Refusal | TableEvent[] {
  const target = history.standing.findLast((event) => event.id === id);
  if (!target) return refuse('not-standing', say('undo.already'));
  if (isPermanent(history.kinds.get(target.type), target)) return refuse('permanent', say('undo.permanent'));
  const reason = history.kinds.get(target.type)?.mustStay?.(target.body, history as History<never>);
  if (reason) return refuse('depended-on', reason);
  const broken = new Set<Id>();
  for (;;) {
    const gone = undoneWith(history, target, broken);
    if (isRefusal(gone)) return gone;
    if (Undone.is(target)) return clashOf(history, gone) ?? gone;
    const trial = tryUndo(history, gone);
    const fresh = trial.broken.filter((event) => !broken.has(event.id));
    const later = trial.broken[0] ?? trial.noticed;
    if (fresh.length === 0) return later ? restsOnIt(history, later) : gone;
    for (const event of fresh) broken.add(event.id);
  }
}

/** Undoing an undo is the redo. */
export const undo =
  (id: Id): Action<LogState> =>
  (_state, _hand, history) => {
    const gone = checkedUndo(history, id);
    return isRefusal(gone) ? gone : [Undone.create({ events: gone.map((event) => event.id) })];
  };

/** Whether undoing an event takes more than the one step that made it. People are shown that first. */
export function takesMore(history: History, id: Id): boolean {
  const gone = checkedUndo(history, id);
  return !isRefusal(gone) && new Set(gone.map(({ action }) => action)).size > 1;
}

/** What a screen shows: a conflict, an auction or a sheet by its id, or whichever events pass a test. */
export type Scope = Id | ((event: TableEvent) => boolean);

/** This phone's latest action that still stands, as its first event inside the scope, if one is given. */
export function lastAction({ standing, kinds, table }: History, device: Id, scope?: Scope): TableEvent | undefined {
  const counts = (event: TableEvent): boolean => {
    if (event.device !== device || event.table !== table) return false;
    const kind = kinds.get(event.type);
    if (Undone.is(event) || isPermanent(kind, event)) return false;
    if (typeof scope === 'function') return scope(event);
    return scope === undefined || event.id === scope || kind?.scope?.(event.body) === scope;
  };
  const end = standing.findLastIndex(counts);
  const action = standing[end]?.action;
  const start = standing.findLastIndex(({ id }) => id === action);
  return standing.slice(start < 0 ? end : start, end + 1).find((event) => event.action === action && counts(event));
}

// Tries an undo or a redo on a copy, to learn which later events could not have happened after it.

import { Undone } from './directives.ts';
import type { TableEvent } from './event.ts';
import { type Refusal, refuse } from './gate.ts';
import type { Id } from './ids.ts';
import type { History } from './log.ts';
import { type Message, say } from './message.ts';
import { placeOf } from './standing.ts';
import { type LogState, seatCalled } from './state.ts';

const labelOf = ({ kinds }: History, { type }: TableEvent): Message => kinds.get(type)?.label ?? say('kind.unknown');

export const restsOnIt = (history: History, later: TableEvent): Refusal =>
  refuse(
    'depended-on',
    say('undo.depended-on', { what: labelOf(history, later), who: seatCalled(history.state, later.seat) }),
  );

const holds = ({ kinds }: History, event: TableEvent, state: LogState): boolean =>
  kinds.get(event.type)?.holds?.(state as never, event.body, event) ?? true;

/** Of the standing events from one on, those that break a rule as it is, having been made apart from another. */
function brokenAlready(history: History, from: TableEvent): Set<Id> {
  const { standing } = history;
  const broken = new Set<Id>();
  let at = Math.max(1, placeOf(standing, from));
  for (const [, state] of history.replay(at - 1)) {
    const next = standing[at++];
    if (next && !holds(history, next, state)) broken.add(next.id);
  }
  return broken;
}

/** A trial costs a fold, so a phone's latest step is spared it while others only add what no rule is asked about. */
function isOvertaken({ standing, kinds }: History, gone: readonly TableEvent[], first: TableEvent): boolean {
  const scopeOf = ({ type, body }: TableEvent): unknown => kinds.get(type)?.scope?.(body);
  const isRedo = Undone.is(first);
  const ids = new Set(gone.map(({ id }) => id));
  return standing
    .slice(standing.lastIndexOf(first))
    .filter((later) => !ids.has(later.id) && (isRedo || !Undone.is(later)))
    .some(
      (later) =>
        isRedo || later.device === first.device || scopeOf(later) !== scopeOf(first) || kinds.get(later.type)?.holds,
    );
}

interface Trial {
  /** Those that their game's rule would no longer allow. Each is judged without the ones before it. */
  broken: TableEvent[];
  /** The first of the others that would raise a notice. Notices are for what two phones did apart. */
  noticed?: TableEvent;
}

/** What would come of undoing these standing events. Undoing an undo is the redo. */
export function tryUndo(history: History, gone: readonly TableEvent[]): Trial {
  const { events, table, state } = history;
  const [first] = gone;
  const broken: TableEvent[] = [];
  if (!first || !isOvertaken(history, gone, first)) return { broken };
  const time = (events.at(-1)?.time ?? 0) + 1;
  const tried = { ...first, id: '', table, time, type: Undone.type, body: { events: gone.map(({ id }) => id) } };

  let excused: Set<Id> | undefined;
  const admit = (event: TableEvent, before: LogState): boolean => {
    if (holds(history, event, before)) return true;
    excused ??= brokenAlready(history, event);
    if (!excused.has(event.id)) broken.push(event);
    return excused.has(event.id);
  };
  const known = new Set(Object.keys(state.notices));
  const raised = new Map<string, TableEvent>();
  let left: string[] = [];
  const visit = (event: TableEvent, { notices }: LogState): void => {
    left = Object.keys(notices);
    for (const key of left) if (!known.has(key) && !raised.has(key)) raised.set(key, event);
  };
  // Notices go by the ids that they are about, so none are compared across a change of merges.
  history.suppose(tried, visit, admit);
  return { broken, noticed: [...raised].find(([key]) => left.includes(key))?.[1] };
}

const overtakenBy = (history: History, later: TableEvent): Refusal =>
  refuse('overtaken', say('undo.overtaken', { what: labelOf(history, later) }));

/** Refuses to undo exactly these, if anything else would have to go with them. */
export function clashOf(history: History, gone: readonly TableEvent[]): Refusal | undefined {
  const { broken, noticed } = tryUndo(history, gone);
  const later = broken[0] ?? noticed;
  return later && (gone.some(Undone.is) ? overtakenBy : restsOnIt)(history, later);
}

import { addMerge, Merged, TableBrought, Undone } from './directives.ts';
import { byTime, type TableEvent } from './event.ts';
import type { Id } from './ids.ts';
import { NoticeDismissed } from './notices.ts';

export const isDirective = (event: TableEvent): boolean =>
  Undone.is(event) || TableBrought.is(event) || Merged.is(event);

/** The events that count: ours or brought in, and not undone. */
export function standingOf(events: readonly TableEvent[], table: Id): TableEvent[] {
  const undone = new Set<Id>();
  const brought = new Set<Id>();
  const standing: TableEvent[] = [];
  // A directive is later than all that it names, so one pass backwards settles undos of undos too.
  for (const event of events.toReversed()) {
    if (undone.has(event.id) || (event.table !== table && !brought.has(event.id))) continue;
    if (Undone.is(event)) for (const id of event.body.events) undone.add(id);
    if (TableBrought.is(event)) for (const id of event.body.events) brought.add(id);
    standing.push(event);
  }
  return standing.reverse();
}

/** The events whose standing a directive can change: those that it names, and all that they name in turn. */
export function touchedBy(
  events: readonly TableEvent[],
  find: (id: Id) => TableEvent | null | undefined,
): Set<TableEvent> {
  const touched = new Set(events);
  for (const event of touched) {
    const named = Undone.is(event) || TableBrought.is(event) ? event.body.events : [];
    for (const other of named.map(find)) if (other) touched.add(other);
  }
  return touched;
}

/** How many of the ordered events come before this one. It looks from the end, where nearly all changes fall. */
export const placeOf = (events: readonly TableEvent[], event: TableEvent): number =>
  events.findLastIndex((other) => byTime(other, event) < 0) + 1;

export function mergesOf(standing: readonly TableEvent[]): Record<Id, Id> {
  const merged: Record<Id, Id> = Object.create(null);
  for (const event of standing) if (Merged.is(event)) addMerge(merged, event.body.from, event.body.into);
  return merged;
}

/** The event as it reads after the merges. */
export function renamed(event: TableEvent, merged: Record<Id, Id>): TableEvent {
  const isMerged = (value: unknown): boolean =>
    typeof value === 'string'
      ? value in merged
      : !!value && typeof value === 'object' && Object.values(value).some(isMerged);
  // Most name nothing that was merged, and a convention's world cannot afford a copy of each.
  if (isDirective(event) || !(NoticeDismissed.is(event) || isMerged([event.id, event.seat, event.body]))) return event;
  const rename = (value: unknown): unknown => {
    if (typeof value === 'string') return merged[value] ?? value;
    if (Array.isArray(value)) return value.map(rename);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, rename(inner)]));
  };
  // A notice's key is made of the ids that it is about.
  const body = NoticeDismissed.is(event)
    ? { key: event.body.key.split(' ').map(rename).join(' ') }
    : rename(event.body);
  const seat = event.seat && (merged[event.seat] ?? event.seat);
  return { ...event, seat, makes: merged[event.id] ?? event.id, body };
}

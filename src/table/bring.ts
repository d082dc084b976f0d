import { TableBrought } from '../log/directives.ts';
import type { TableEvent } from '../log/event.ts';
import { type Action, refuse, together } from '../log/gate.ts';
import type { Id } from '../log/ids.ts';
import type { BodyOf } from '../log/kind.ts';
import type { History } from '../log/log.ts';
import { say } from '../log/message.ts';
import type { Seat } from '../log/state.ts';
import { plain } from '../log/text.ts';
import { TopicAdded, TopicRemoved } from './care/topics.ts';
import { mergeAll } from './seats.ts';
import type { TableState } from './state.ts';

/** Another table, as this phone holds it. Bringing it in only reads it. */
export interface Other<State extends TableState = TableState> extends History<State> {
  readonly time: number;
}

/** What is the same person or character at both tables: theirs, then ours. */
export type Matches = Readonly<Record<Id, Id>>;

/**
 * The other table's events that have not been let in here. Undone ones come too, with their undos, and so does what
 * it has itself brought in from a third table. A table that was sent out keeps its copies of what is here, and its
 * topics to leave out, which were said to the people at it.
 */
export function newsOf(here: History<TableState>, other: History<TableState>): TableEvent[] {
  const bringsOf = (history: History): BodyOf<typeof TableBrought>[] =>
    history.standing.filter(TableBrought.is).map(({ body }) => body);
  const theirs = new Set(bringsOf(other).flatMap(({ events }) => events));
  const sent = here.state.convention.sent[other.table];
  const news = new Map<Id, TableEvent>();
  for (const event of other.events) {
    if (event.table === here.table || (event.table !== other.table && !theirs.has(event.id))) continue;
    if (!sent || !(TopicAdded.is(event) || TopicRemoved.is(event))) news.set(event.id, event);
  }
  // A world's other homecomings are many, and have nothing of a table that kept to itself.
  const brings = bringsOf(here).filter(({ table }) => !sent || theirs.size > 0 || table === other.table);
  for (const ids of [
    ...brings.map(({ events }) => events),
    ...(sent ? [sent.copies, other.state.convention.copies] : []),
  ])
    for (const id of ids) news.delete(id);
  return [...news.values()];
}

/** The id that something of the other table has here, if it is among `held`. */
export function idHere(state: TableState, held: Record<Id, unknown>, id: Id): Id | undefined {
  const here = state.merged[id] ?? id;
  return held[here] ? here : undefined;
}

export const newSeats = (here: TableState, other: TableState): Seat[] =>
  Object.values(other.seats).filter(({ id }) => !idHere(here, here.seats, id));

/** A first guess, by name. Where two share a name, people must say. */
export function namesakes<T extends { id: Id; name: string }>(
  theirs: readonly T[],
  ours: readonly T[],
  alike: (their: T, our: T) => boolean = () => true,
): Matches {
  const same = (their: T, our: T): boolean => plain(their.name) === plain(our.name) && alike(their, our);
  return Object.fromEntries(
    theirs.flatMap((their) => {
      const [our, another] = ours.filter((one) => same(their, one));
      return our && !another && theirs.filter((one) => same(one, our)).length === 1 ? [[their.id, our.id]] : [];
    }),
  );
}

/** One action, so one undo. The rows of `newsOf` must be copied in first: a directive follows all that it names. */
export const bringTable =
  (other: Other, matches: Matches): Action<TableState> =>
  (state, actor, history) => {
    const { table, state: theirs } = other;
    if (table === history.table) return refuse('same-table', say('bring.same-table'));
    if (theirs.game !== state.game) return refuse('other-game', say('bring.other-game', { name: theirs.name }));
    const events = newsOf(history, other).map(({ id }) => id);
    if (events.length === 0) return refuse('nothing-new', say('bring.nothing-new', { name: theirs.name }));
    const brought = TableBrought.create({ table, name: theirs.name, events });
    return together(() => [brought], mergeAll(matches))(state, actor, history);
  };

// Coming home is bringing in. What differs is who counts as the same person, and that it is undone as a whole.

import { TableBrought, Undone } from '../../log/directives.ts';
import { type Action, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { isPermanent } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { mentions } from '../../log/undo.ts';
import { clashOf, restsOnIt } from '../../log/undo-clash.ts';
import { idHere, type Matches, newsOf, type Other } from '../bring.ts';
import type { TableState } from '../state.ts';

/**
 * Whoever brought a character by its card is the person who plays it in the world. Names count for nothing, and nor
 * does a character that has changed hands or was left for anyone to take: each of its players may have a card.
 */
export function moversOf(world: TableState, table: TableState, hand: readonly Id[]): Matches {
  const seated = new Set(Object.keys(table.seats).map((seat) => idHere(world, world.seats, seat)));
  const matches: Record<Id, Id> = {};
  for (const { id, holders } of Object.values(table.characters)) {
    const theirs = holders.find(({ seat }) => table.seats[seat ?? ''])?.seat;
    const { seat: ours, holders: before = [] } = world.characters[world.merged[id] ?? id] ?? {};
    const isShared = before.some(({ seat, left }) => left || seat !== ours);
    if (!theirs || !ours || !world.seats[ours] || isShared || hand.includes(id) || idHere(world, world.seats, theirs))
      continue;
    // Two people at one table are never one person.
    if (seated.has(ours) || matches[theirs]) continue;
    matches[theirs] = ours;
    seated.add(ours);
  }
  return matches;
}

/** What a table has done that the world lacks, less what only concerns the table itself. */
export const lateChanges = (world: Other, table: Other): number =>
  newsOf(world, table).filter(({ type }) => !world.kinds.get(type)?.homeOnly).length;

/** Takes back every time that the table came home, in one step. The table itself is not touched. */
export const undoHomecoming =
  (table: Id): Action<TableState> =>
  ({ convention: { sent } }, _actor, history) => {
    const { standing, kinds } = history;
    const all = standing.filter(TableBrought.is).filter((one) => one.table === history.table);
    const comings = all.filter(({ body }) => body.table === table);
    if (comings.length === 0) return refuse('not-home', say('convention.not-home'));
    const actions = new Set(comings.map(({ action }) => action));
    const gone = standing.filter(({ action }) => actions.has(action));
    const brought = new Set(comings.flatMap(({ body }) => body.events));
    // These stood without it. Two tables that shared a character would otherwise each hold the other in.
    const before = new Set(
      all
        .slice(
          0,
          all.findIndex(({ action }) => actions.has(action)),
        )
        .map(({ body }) => body.table),
    );
    const dependant = standing.find((event) => {
      if (before.has(event.table) && sent[event.table]) return false;
      if (brought.has(event.id) || actions.has(event.action) || Undone.is(event) || TableBrought.is(event))
        return false;
      return !isPermanent(kinds.get(event.type), event) && mentions(event.body, brought);
    });
    if (dependant) {
      const later = sent[all.find(({ action }) => action === dependant.action)?.body.table ?? dependant.table];
      if (!later) return restsOnIt(history, dependant);
      return refuse('depended-on', say('convention.depended-on', { name: later.name, slot: later.slot }));
    }
    return clashOf(history, gone) ?? [Undone.create({ events: gone.map(({ id }) => id) })];
  };

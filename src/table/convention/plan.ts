// Slots and tables, planned ahead so that their cards can be printed. Their hands come later: see deal.ts.
import { type Action, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { BodyOf } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import type { TableState } from '../state.ts';
import { ScenarioAssigned, TableGivenUp, TableListed, TableSent } from './events.ts';
import { sentFrom, stillPlaying } from './out.ts';
import type { Listing, Sent } from './state.ts';

export const MOST_TABLES = 500;

export type Plan = Pick<Sent, 'name' | 'slot' | 'listing'>;

export type Whereabouts = 'out' | 'home' | 'given-up';

/** One that was given up can come home all the same. */
export const whereIs = ({ home, givenUp }: Sent): Whereabouts => (home ? 'home' : givenUp ? 'given-up' : 'out');

export const slotsOf = (state: TableState): number[] =>
  [...new Set(sentFrom(state).map(({ slot }) => slot))].sort((a, b) => a - b);

export const lastSlot = (state: TableState): number => slotsOf(state).at(-1) ?? 0;

/** The latest that has been dealt to, or has a table home. 0 before any. */
export const currentSlot = (state: TableState): number =>
  Math.max(0, ...sentFrom(state).flatMap(({ slot, isDealt, home }) => (isDealt || home ? slot : [])));

/** The first after the current one that has a table to play. */
export const comingSlot = (state: TableState): number | undefined => {
  const current = currentSlot(state);
  const slots = sentFrom(state).flatMap(({ slot, givenUp }) => (slot > current && !givenUp ? slot : []));
  return slots.length > 0 ? Math.min(...slots) : undefined;
};

/** More tables join the current slot until one of it has come home. */
export function slotToJoin(state: TableState): number {
  const current = currentSlot(state);
  const isOver = current === 0 || sentFrom(state).some(({ slot, home }) => slot === current && home);
  return isOver ? (comingSlot(state) ?? lastSlot(state) + 1) : current;
}

/** Two tables that this is the same for could not be told apart by their cards. */
export const planKey = ({ slot, name, listing }: Plan): string => `${slot} ${plain(name)}\n${plain(listing.place)}`;

export const planTables =
  (tables: readonly (Plan & BodyOf<typeof TableSent>)[]): Action<TableState> =>
  (state) => {
    if (tables.length === 0 || tables.length > MOST_TABLES)
      return refuse('how-many', say('convention.how-many', { most: MOST_TABLES }));
    const taken = new Set(sentFrom(state).flatMap((sent) => (sent.givenUp ? [] : planKey(sent))));
    for (const plan of tables) {
      if (taken.has(planKey(plan))) return refuse('same-name', say('convention.same-name', { name: plan.name }));
      taken.add(planKey(plan));
    }
    return tables.map((table) => TableSent.create(table));
  };

export const listTable =
  (table: Id, listing: Listing): Action<TableState> =>
  () => [TableListed.create({ table, listing })];

/** A table with no pitch takes the scenario's, which is written for players. */
export const assignScenario =
  (table: Id, scenario?: Sent['scenario'], pitch = ''): Action<TableState> =>
  ({ convention }) => {
    const listing = convention.sent[table]?.listing;
    const pitched =
      pitch && listing?.pitch === '' ? [TableListed.create({ table, listing: { ...listing, pitch } })] : [];
    return [ScenarioAssigned.create({ table, ...(scenario && { scenario }) }), ...pitched];
  };

/** Frees its characters for the next deal. */
export const giveUp =
  (table: Id): Action<TableState> =>
  (state) =>
    stillPlaying(state).some((sent) => sent.table === table)
      ? [TableGivenUp.create({ table })]
      : refuse('not-out', say('convention.not-out'));

/**
 * A programme's tables, numbered for this world. A slot joins the one that is planned for the same time, and tables that
 * are planned already are left out, so a programme can be pasted again when it has grown.
 */
export function newPlans(state: TableState, items: readonly Plan[]): Plan[] {
  const sent = sentFrom(state).filter(({ givenUp }) => !givenUp);
  const isSame = (one: Plan, other: Plan): boolean =>
    one.listing.when === other.listing.when && (one.listing.when !== '' || one.slot === other.slot);
  const slots = new Map<number, number>();
  for (const item of items) {
    const same = sent.find(
      (one) => isSame(one, item) && (item.listing.when || !sent.some((other) => other.slot === one.slot && other.home)),
    );
    if (same && !slots.has(item.slot)) slots.set(item.slot, same.slot);
  }
  let last = lastSlot(state);
  const taken = new Set(sent.map(planKey));
  const pasted = new Map<string, number>();
  return items.flatMap(({ name, listing, slot: own }) => {
    const slot = slots.get(own) ?? ++last;
    slots.set(own, slot);
    const key = planKey({ name, slot, listing });
    const count = (pasted.get(key) ?? 0) + 1;
    pasted.set(key, count);
    // The same game, run at two tables of one room.
    const plan = { name: count > 1 ? `${name} ${count}` : name, slot, listing };
    return taken.has(planKey(plan)) ? [] : plan;
  });
}

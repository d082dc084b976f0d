import { type Action, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import type { Other } from '../bring.ts';
import { factsOf } from '../ending/ending.ts';
import type { GameRules } from '../game.ts';
import { leftToWorld } from '../snapshot/packing.ts';
import type { TableState } from '../state.ts';
import { TableGivenUp, TableSent } from './events.ts';
import type { Origin, Sent } from './state.ts';

export const MOST_TABLES = 40;

/** A table that is about to be sent out. */
export interface Plan {
  name: string;
  hand: Id[];
}

export type Whereabouts = 'out' | 'home' | 'given-up';

/** One that was given up can come home all the same. */
export const whereIs = ({ home, givenUp }: Sent): Whereabouts => (home ? 'home' : givenUp ? 'given-up' : 'out');

export const sentFrom = (state: TableState): Sent[] => Object.values(state.convention.sent);

export const latestSlot = (state: TableState): number => Math.max(0, ...sentFrom(state).map(({ slot }) => slot));

/** More tables join the latest slot until one of it has come home. */
export function nextSlot(state: TableState): number {
  const latest = latestSlot(state);
  return latest === 0 || sentFrom(state).some(({ slot, home }) => slot === latest && home) ? latest + 1 : latest;
}

/** Those left to the world that no table has out, from the top of the List. */
export function undealt(state: TableState, game: GameRules): Id[] {
  const out = sentFrom(state).flatMap((sent) => (whereIs(sent) === 'out' ? sent.hand : []));
  const held = new Set(out.map((id) => state.merged[id] ?? id));
  return leftToWorld(state, game).flatMap(({ id }) => (held.has(id) ? [] : id));
}

/** One each in turn, so that every table gets some of the top of the List. */
export function deal(state: TableState, game: GameRules, names: readonly string[]): Plan[] {
  const free = undealt(state, game);
  return names.map((name, turn) => ({ name, hand: free.filter((_, at) => at % names.length === turn) }));
}

/** What the tables of a slot are told of the world, and of the slot before. */
export function originFor(state: TableState, slot: number): Origin {
  const earlier = sentFrom(state)
    .filter((sent) => sent.home && sent.slot === slot - 1)
    .map(({ table, name }) => {
      const sessions = Object.values(state.sessions).flatMap((one) => (one.table === table ? one.id : []));
      return { name, sessions, facts: sessions.flatMap((id) => factsOf(state, id).map(({ note }) => note.id)) };
    });
  return { world: state.name, slot, earlier };
}

/**
 * How far ahead of the clock a slot's tables count time. They follow all that the world has seen, even from a clock
 * that was days fast, and go on from there at one pace, so that their Lists still weave in the order of play.
 */
export function leadFor({ state, time }: Other, slot: number, now: number): number {
  const first = sentFrom(state).find((sent) => sent.slot === slot);
  return Math.max(0, time - now, first?.lead ?? 0);
}

export const sendTables =
  (game: GameRules, slot: number, tables: readonly (Plan & Pick<Sent, 'table' | 'copies'>)[]): Action<TableState> =>
  (state) => {
    if (tables.length === 0 || tables.length > MOST_TABLES)
      return refuse('how-many', say('convention.how-many', { most: MOST_TABLES }));
    const others = sentFrom(state).filter((sent) => sent.slot === slot && !sent.givenUp);
    const names = new Set(others.map(({ name }) => plain(name)));
    const free = new Set(undealt(state, game));
    for (const { name, hand } of tables) {
      if (names.has(plain(name))) return refuse('same-name', say('convention.same-name', { name }));
      names.add(plain(name));
      if (!hand.every((id) => free.delete(id))) return refuse('dealt', say('convention.dealt', { name }));
    }
    return tables.map(({ table, name, hand, copies }) => TableSent.create({ table, name, slot, hand, copies }));
  };

/** Frees its characters for the next deal. */
export const giveUp =
  (table: Id): Action<TableState> =>
  ({ convention }) => {
    const sent = convention.sent[table];
    return sent && whereIs(sent) === 'out'
      ? [TableGivenUp.create({ table })]
      : refuse('not-out', say('convention.not-out'));
  };

import { type Action, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { say } from '../../log/message.ts';
import type { Other } from '../bring.ts';
import type { GameRules } from '../game.ts';
import { leftToWorld } from '../snapshot/packing.ts';
import type { TableState } from '../state.ts';
import { TableDealt } from './events.ts';
import { sentFrom, stillPlaying } from './out.ts';

export interface Hand {
  table: Id;
  hand: Id[];
}

/**
 * Those left to the world that no table has, from the top of the List. `busy` are tables that have played on since
 * they came home.
 */
export function undealt(state: TableState, game: GameRules, busy: readonly Id[] = []): Id[] {
  const tables = [...stillPlaying(state), ...busy.flatMap((id) => state.convention.sent[id] ?? [])];
  const held = new Set(tables.flatMap(({ table, hand }) => [table, ...hand]));
  // One that was made and left at such a table can still be adopted there.
  return leftToWorld(state, game).flatMap(({ id, stage }) =>
    held.has(id) || held.has(state.sessions[stage]?.table ?? stage) ? [] : id,
  );
}

/** One each in turn, so that every table gets some of the top of the List. */
export const inTurn = (free: readonly Id[], tables: number): Id[][] =>
  Array.from({ length: tables }, (_, turn) => free.filter((_, at) => at % tables === turn));

/**
 * How far ahead of the clock a slot's tables count time. They follow all that the world has seen, even from a clock
 * that was days fast, and go on from there at one pace, so that their Lists still weave in the order of play.
 */
export function leadFor({ state, time }: Other, slot: number, now: number): number {
  const first = sentFrom(state).find((sent) => sent.slot === slot && sent.isDealt);
  return Math.max(0, Math.ceil(time - now), first?.lead ?? 0);
}

export const dealHands =
  (game: GameRules, hands: readonly Hand[]): Action<TableState> =>
  (state) => {
    const free = new Set(undealt(state, game));
    for (const { table, hand } of hands) {
      if (hand.every((id) => free.delete(id))) continue;
      return refuse('dealt', say('convention.dealt', { name: state.convention.sent[table]?.name ?? '' }));
    }
    return hands.map((hand) => TableDealt.create(hand));
  };

import type { Claim, Conflict, Member } from '../conflict/state.ts';
import { poolsOf, unrolledOf } from '../conflict/tally.ts';
import type { Pool } from './odds.ts';

/**
 * The dice on the table and those claimed but not yet entered, once a member has claimed `more`. With `doubles`, the
 * claim is that nothing applies, and the other sides get their further dice too.
 */
export function poolsAfter(conflict: Conflict, { character }: Member, more: number, doubles = false): Pool[] {
  const declared: Claim = { id: '', key: '', character, source: { from: 'nothing' }, count: 0, dice: [], outrun: [] };
  const after = doubles ? { ...conflict, claims: [...conflict.claims, declared] } : conflict;
  return poolsOf(after).map((pool) => ({
    side: pool.side,
    dice: pool.dice,
    unrolled: unrolledOf(after, pool.character) + (pool.character === character ? more : 0),
  }));
}

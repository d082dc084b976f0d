// Deals the unrolled dice face by face, from 6 down. On one face, only the side with the single largest count keeps
// any dice, so a side's successes grow until the first face that another side keeps. A state is how many dice each
// character has yet to show, and the successes so far. Fixing the rivals' largest count (the bar) for one pass lets
// the characters be dealt one after another, so the work is a sum over them and not a product.
//
// States are held in rows, along the dice left to our last character. A row's key holds everyone else's dice left, and
// its reach: the successes plus those dice. Dice shown above the bar leave the reach alone, so a row deals into one row.
import { addRow, type OddsRow, type Rows, rowAt } from './rows.ts';
import { type Shares, sharesOfFace } from './shares.ts';

/** One character's dice in a conflict. */
export interface Pool {
  side: string | number;
  dice: readonly number[];
  unrolled: number;
}

/** Beyond this a phone would stall. */
const MAX_STEPS = 60_000_000;
/** Of the dice left to everyone but our last character. More could never fit in the steps, so they are not tried. */
const MAX_COMBINATIONS = 500;
/** What finding a row costs, in multiplications. */
const ROW_STEPS = 30;

// The two lowest bits of a key: who has reached the bar on this face.
const NOBODY = 0;
const THIS_SIDE = 1;
const EARLIER_SIDE = 2;
const TWO_SIDES = 3;
const MARKS = 4;

interface Dealt extends Pool {
  /** What one unrolled die adds to a key. */
  stride: number;
  ours: boolean;
  endsSide: boolean;
  isLastRival: boolean;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, one) => total + one, 0);

const shownBy = ({ dice }: Pool, face: number): number => dice.filter((die) => die === face).length;

/**
 * `[n]` is the chance that `side` ends with n successes over all other sides, its allies' added up, and `[0]` that of
 * a tie. The rest is another side's lead. With `anyLead`, counting stops at the first face that gives successes, which
 * is quicker and leaves the total right. Null when too many dice are unrolled to work it out exactly.
 */
export function leadOf(pools: readonly Pool[], side: Pool['side'], anyLead = false): Float64Array | null {
  const inOrder = pools.toSorted((a, b) => a.unrolled - b.unrolled);
  const members = (of: Pool['side']): Pool[] => inOrder.filter((pool) => pool.side === of);
  const rivals = [...new Set(inOrder.map((pool) => pool.side))].filter((other) => other !== side).flatMap(members);
  const ours = members(side);
  const lead = new Float64Array(1 + sum(ours.map(({ dice, unrolled }) => dice.length + unrolled)));
  const last = ours.pop();
  if (!last || rivals.length === 0) return null;

  let range = MARKS * lead.length;
  const dealt = [...rivals, ...ours].map(({ side: own, dice, unrolled }, at, all): Dealt => {
    const stride = range;
    range *= unrolled + 1;
    const endsSide = all[at + 1]?.side !== own;
    return { side: own, dice, unrolled, stride, ours: own === side, endsSide, isLastRival: at === rivals.length - 1 };
  });
  if (range > MARKS * lead.length * MAX_COMBINATIONS) return null;

  const first = MARKS * last.unrolled + sum(dealt.map(({ stride, unrolled }) => stride * unrolled));
  let rows: Rows = new Map();
  rowAt(rows, first, last.unrolled + 1).fill(1, -1);
  let steps = 0;
  for (let face = 6; face >= 1; face--) {
    const shares = sharesOfFace(face, inOrder.at(-1)?.unrolled ?? 0);
    const highest = Math.max(...rivals.map((pool) => shownBy(pool, face) + pool.unrolled));
    const next: Rows = new Map();
    for (let bar = Math.max(...rivals.map((pool) => shownBy(pool, face))); bar <= highest; bar++) {
      let from = rows;
      for (const pool of dealt) {
        steps += from.size * (1 + (pool === dealt[0] && pool.isLastRival ? 0 : pool.unrolled / 3)) * ROW_STEPS;
        if (steps > MAX_STEPS) return null;
        from = deal(pool, bar - shownBy(pool, face), shares, from);
      }
      const toBar = bar - shownBy(last, face);
      for (const row of from.values()) steps += dealLast(row, toBar, shares, next, lead);
    }
    rows = next;
    if (anyLead || face === 1) collect(rows, face === 1 ? 0 : 1, lead);
  }
  return lead;
}

/** Every count of this face that one character can show. It takes `toBar` of them to reach the bar. */
function deal(pool: Dealt, toBar: number, shares: readonly Shares[], from: Rows): Rows {
  const { stride, unrolled, ours, endsSide, isLastRival } = pool;
  const into: Rows = new Map();
  for (const row of from.values()) {
    const { key } = row;
    const mark = key % MARKS;
    const left = ((key / stride) | 0) % (unrolled + 1);
    const { exactly } = shares[left] as Shares;
    const reached = mark >= EARLIER_SIDE ? TWO_SIDES : endsSide ? EARLIER_SIDE : THIS_SIDE;
    const short = mark === THIS_SIDE && endsSide ? EARLIER_SIDE : mark;
    // No rival passes the bar, and one of them stands on it.
    const most = ours ? left : Math.min(left, toBar);
    for (let k = isLastRival && mark === NOBODY ? toBar : 0; k <= most; k++) {
      const share = exactly[k] as number;
      if (share === 0) continue;
      addRow(into, key - mark - k * stride + (k < toBar ? short : reached + MARKS * (k - toBar)), row, share);
    }
  }
  return into;
}

/** Our last character settles the face: if a rival side keeps it, the run of successes ends. Gives its rough cost. */
function dealLast(
  { key, values, scale, start }: OddsRow,
  toBar: number,
  shares: readonly Shares[],
  next: Rows,
  lead: Float64Array,
): number {
  const mark = key % MARKS;
  const reach = ((key / MARKS) | 0) % lead.length;
  const first = Math.max(toBar, 0);
  const end = Math.min(values.length - 1, reach);
  let onBar: number[] | undefined;
  for (let left = start; left <= end; left++) {
    const weight = (values[left] as number) * scale;
    if (weight === 0) continue;
    const { exactly, fewer } = shares[left] as Shares;
    if (mark !== TWO_SIDES && reach > left) {
      (lead[reach - left] as number) += weight * (fewer[first > left ? left + 1 : first] as number);
    }
    if (first > left) continue;
    onBar ??= rowAt(next, key - mark - MARKS * toBar, values.length);
    for (let k = first; k <= left; k++) (onBar[left - k] as number) += weight * (exactly[k] as number);
  }
  // Where two other sides cancel, or an ally has met the bar, falling short of it does no harm.
  const harmless = mark === TWO_SIDES ? Math.min(first, end + 1) : 0;
  for (let k = 0; k < harmless; k++) {
    const row = rowAt(next, key - mark - MARKS * k, values.length);
    for (let left = Math.max(start, k); left <= end; left++) {
      (row[left - k] as number) += (values[left] as number) * scale * ((shares[left] as Shares).exactly[k] as number);
    }
  }
  return (1 + harmless) * ROW_STEPS + ((end - start + 1) * end) / 4;
}

/** Moves into the result the states that have a success, or with `least` 0, all of them. */
function collect(rows: Rows, least: 0 | 1, lead: Float64Array): void {
  for (const row of rows.values()) {
    const { key, values } = row;
    const reach = ((key / MARKS) | 0) % lead.length;
    for (let left = 0; left < values.length && reach - left >= least; left++) {
      (lead[reach - left] as number) += values[left] as number;
      values[left] = 0;
    }
    row.start = reach;
    if (!values[reach]) rows.delete(key);
  }
}

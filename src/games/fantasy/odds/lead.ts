// Deals the unrolled dice face by face, from 6 down. On one face, only the side with the single largest count keeps
// any dice, so a side's successes grow until the first face that another side keeps. A state is how many dice each
// character has yet to show, and the successes so far. Fixing the rivals' largest count (the bar) for one pass lets
// the characters be dealt one after another, so the work is a sum over them and not a product.
import { type Shares, sharesOfFace, Weights } from './weights.ts';

/** One character's dice in a conflict. */
export interface Pool {
  side: string | number;
  dice: readonly number[];
  unrolled: number;
}

// Beyond these, a phone would stall. Thirty dice against thirty take a twentieth of the steps.
const MAX_STEPS = 25_000_000;
const MAX_KEYS = 2_000_000;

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
}

/** The face being dealt, the bar for this pass, and where its results go. */
interface Pass {
  face: number;
  bar: number;
  shares: readonly Shares[];
  cap: number;
  lead: Float64Array;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, one) => total + one, 0);

const shownBy = ({ dice }: Pool, face: number): number => dice.filter((die) => die === face).length;

/**
 * `[n]` is the chance that `side` ends with n successes over all other sides, its allies' added up, and `[0]` that of
 * a tie. The rest is another side's lead. Successes past `most` count as `most`, which is quicker.
 * Null when too many dice are unrolled to work it out exactly.
 */
export function leadOf(pools: readonly Pool[], side: Pool['side'], most: number = Infinity): Float64Array | null {
  // Rolled pools go first: dealing them multiplies nothing.
  const inOrder = pools.toSorted((a, b) => a.unrolled - b.unrolled);
  const members = (of: Pool['side']): Pool[] => inOrder.filter((pool) => pool.side === of);
  const rivals = [...new Set(inOrder.map((pool) => pool.side))].filter((other) => other !== side).flatMap(members);
  const ours = members(side);
  if (ours.length === 0 || rivals.length === 0) return null;
  const cap = Math.min(most, 1 + sum(ours.map(({ dice, unrolled }) => dice.length + unrolled))) | 0;

  let range = MARKS * (cap + 1);
  const dealt = [...rivals, ...ours].map(({ side: own, dice, unrolled }, at, all): Dealt => {
    const stride = range;
    range *= unrolled + 1;
    return { side: own, dice, unrolled, stride, ours: own === side, endsSide: all[at + 1]?.side !== own };
  });
  if (range > MAX_KEYS) return null;
  const last = dealt.pop() as Dealt;

  const lead = new Float64Array(cap + 1);
  let [states, next] = [new Weights(range), new Weights(range)];
  const spare = dealt.slice(0, 2).map(() => new Weights(range));
  states.add(sum([...dealt, last].map(({ stride, unrolled }) => stride * unrolled)), 1);
  let steps = 0;
  for (let face = 6; face >= 1; face--) {
    const shares = sharesOfFace(face, inOrder.at(-1)?.unrolled ?? 0);
    const highest = Math.max(...rivals.map((pool) => shownBy(pool, face) + pool.unrolled));
    for (let bar = Math.max(...rivals.map((pool) => shownBy(pool, face))); bar <= highest; bar++) {
      const pass = { face, bar, shares, cap, lead };
      let from = states;
      for (const [at, pool] of dealt.entries()) {
        const into = spare[at % 2] as Weights;
        into.clear();
        steps += deal(pool, at === rivals.length - 1, pass, from, into);
        from = into;
      }
      steps += dealLast(last, pass, from, next);
      if (steps > MAX_STEPS) return null;
    }
    states.clear();
    [states, next] = [next, states];
  }
  for (const key of states.keys.subarray(0, states.size)) {
    (lead[key / MARKS] as number) += states.values[key] as number;
  }
  return lead;
}

/** Every count of this face that one character can show. Gives the number of steps taken. */
function deal(pool: Dealt, lastRival: boolean, pass: Pass, from: Weights, into: Weights): number {
  const { stride, unrolled, ours, endsSide } = pool;
  const { shares, cap } = pass;
  const toBar = pass.bar - shownBy(pool, pass.face);
  let steps = 0;
  for (let at = 0; at < from.size; at++) {
    const key = from.keys[at] as number;
    const weight = from.values[key] as number;
    const mark = key % MARKS;
    const room = cap - (((key / MARKS) | 0) % (cap + 1));
    const left = ((key / stride) | 0) % (unrolled + 1);
    const row = (shares[left] as Shares).exactly;
    const reached = mark >= EARLIER_SIDE ? TWO_SIDES : endsSide ? EARLIER_SIDE : THIS_SIDE;
    const short = mark === THIS_SIDE && endsSide ? EARLIER_SIDE : mark;
    // No rival passes the bar, and one of them stands on it.
    const most = ours ? left : Math.min(left, toBar);
    for (let k = lastRival && mark === NOBODY ? toBar : 0; k <= most; k++) {
      const change = k < toBar ? short : reached + MARKS * Math.min(k - toBar, room);
      into.add(key - mark - k * stride + change, weight * (row[k] as number));
      steps++;
    }
  }
  return steps;
}

/** Our last character settles the face. If a rival side keeps it, the run of successes ends; if not, it goes on. */
function dealLast(pool: Dealt, pass: Pass, from: Weights, next: Weights): number {
  const { stride } = pool;
  const { shares, cap, lead } = pass;
  const toBar = pass.bar - shownBy(pool, pass.face);
  let steps = 0;
  for (let at = 0; at < from.size; at++) {
    const key = from.keys[at] as number;
    const weight = from.values[key] as number;
    const mark = key % MARKS;
    const successes = ((key / MARKS) | 0) % (cap + 1);
    const left = (key / stride) | 0;
    const { exactly, fewer } = shares[left] as Shares;
    // Below `first` a rival keeps the face, and from `end` on the cap is reached.
    const first = mark === TWO_SIDES ? 0 : Math.min(Math.max(toBar, 0), left + 1);
    const end = successes === cap ? first : Math.max(first, Math.min(toBar + cap - successes, left + 1));
    if (successes > 0) (lead[successes] as number) += weight * (fewer[first] as number);
    if (end <= left) (lead[cap] as number) += weight * ((fewer[left + 1] as number) - (fewer[end] as number));
    for (let k = first; k < end; k++) {
      const gained = k > toBar ? k - toBar : 0;
      next.add(key - mark - k * stride + MARKS * gained, weight * (exactly[k] as number));
    }
    steps += end - first + 1;
  }
  return steps;
}

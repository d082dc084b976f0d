import type { Range } from './random-table.ts';

/** The dice at the head of a printed table. */
export interface Dice {
  /** In one spelling: "d20", "2d6+1", "d66". */
  label: string;
  min: number;
  max: number;
  /** One die: every number from `min` to `max` is as likely as the next. */
  flat: boolean;
  /** In how many ways the dice can land within the range. */
  ways(range: Range): number;
}

/** The letter of a die, as source for a regular expression: W20 in German, T20 in Swedish, n20 in Finnish, k20 in Polish. */
export const DIE = String.raw`(?:[dwt]|[nk](?=(?:[34568]|10|12|20|66|100)(?!\d)))`;

const MAX_WAYS = 1_000_000;
const TERM = /([+-]?)(?:(\d*)d(\d+)|(\d+))/g;

export const plainDie = (sides: number, min = 1): Dice => ({
  label: `d${sides}${min === 1 ? '' : `${min > 1 ? '+' : ''}${min - 1}`}`,
  min,
  max: min + sides - 1,
  flat: true,
  ways: ([low, high]) => Math.max(0, Math.min(high, min + sides - 1) - Math.max(low, min) + 1),
});

function counted(label: string, counts: Map<number, number>): Dice {
  const totals = [...counts];
  return {
    label,
    min: Math.min(...counts.keys()),
    max: Math.max(...counts.keys()),
    flat: false,
    ways: ([low, high]) =>
      low === high
        ? (counts.get(low) ?? 0)
        : totals.reduce((sum, [total, count]) => (total >= low && total <= high ? sum + count : sum), 0),
  };
}

function addDie(counts: Map<number, number>, sides: number, scale: number): Map<number, number> {
  const next = new Map<number, number>();
  for (const [total, count] of counts) {
    for (let face = 1; face <= sides; face++) {
      next.set(total + face * scale, (next.get(total + face * scale) ?? 0) + count);
    }
  }
  return next;
}

/** Reads "d20", "2D6+1", "d%", "d8+d12" and "d66" (one die for each digit). Null for anything else. */
export function parseDice(written: string): Dice | null {
  if (written.length > 30) return null;
  const label = written
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(new RegExp(`${DIE}(?=[\\d%])`, 'g'), 'd')
    .replace(/d(%|00(?!\d))/, 'd100')
    .replace(/(^|\+)1d/g, '$1d');
  if (!/^\d{0,2}d[1-9]\d{0,8}(\+\d{0,2}d[1-9]\d{0,2})*([+-]\d{1,9})?$/.test(label)) return null;
  let counts = new Map([[0, 1]]);
  if (/^d(44|66|88|666)$/.test(label)) {
    for (let place = 0; place < label.length - 1; place++) counts = addDie(counts, Number(label[1]), 10 ** place);
    return counted(label, counts);
  }
  const single = /^d(\d+)([+-]\d+)?$/.exec(label);
  if (single) return plainDie(Number(single[1]), 1 + Number(single[2] ?? 0));
  let ways = 1;
  for (const [, sign, count, sides, bonus] of label.matchAll(TERM)) {
    if (bonus) counts = addDie(counts, 1, Number(sign + bonus));
    for (let die = 0; sides && die < Number(count || 1); die++) {
      ways *= Number(sides);
      if (ways > MAX_WAYS || Number(sides) > 100) return null;
      counts = addDie(counts, Number(sides), 1);
    }
  }
  return counted(label, counts);
}

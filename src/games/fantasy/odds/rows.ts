/** Probabilities, each of which is one of `values` times `scale`. Those before `start` are zero. */
export interface OddsRow {
  key: number;
  values: number[];
  scale: number;
  start: number;
  /** The values belong to another row, until something is added to them. */
  isBorrowed: boolean;
}

export type Rows = Map<number, OddsRow>;

// The fraction makes it an array of doubles from the start, which spares converting every copy.
const ZEROS = Array.from({ length: 256 }, () => 0.5).fill(0);

/** The values under a key, made if there are none. Only for rows that are filled this way alone. */
export function rowAt(rows: Rows, key: number, length: number): number[] {
  const held = rows.get(key);
  if (held) return held.values;
  const values = length <= ZEROS.length ? ZEROS.slice(0, length) : new Array<number>(length).fill(0);
  rows.set(key, { key, values, scale: 1, start: 0, isBorrowed: false });
  return values;
}

/** Adds a share of a row under a key. */
export function addRow(rows: Rows, key: number, { values, scale, start }: OddsRow, share: number): void {
  const held = rows.get(key);
  if (!held) {
    rows.set(key, { key, values, scale: scale * share, start, isBorrowed: true });
    return;
  }
  const sums = held.isBorrowed ? held.values.slice() : held.values;
  held.start = Math.min(held.start, start);
  for (let at = held.start; at < sums.length; at++) {
    sums[at] = (sums[at] as number) * held.scale + (values[at] as number) * scale * share;
  }
  held.values = sums;
  held.scale = 1;
  held.isBorrowed = false;
}

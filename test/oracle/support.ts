/** Dice that a seed replays (mulberry32). */
export function seededRoll(seed) {
  let state = seed;
  return (sides) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return 1 + Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * sides);
  };
}

/** Rows are texts, or [weight, text]. */
export const tableOf = (name, rows, more = {}) => ({
  id: `${more.collection ?? ''}/${name}`,
  name,
  rows: rows.map((row) => (typeof row === 'string' ? { weight: 1, text: row } : { weight: row[0], text: row[1] })),
  ...more,
});

export const mixOf = (...tables) => ({ sources: tables.map((table) => ({ table, weight: 1 })), tables });

/** Rows are texts, or [weight, text]. */
export const tableOf = (name, rows, more = {}) => ({
  id: `${more.collection ?? ''}/${name}`,
  name,
  rows: rows.map((row) => (typeof row === 'string' ? { weight: 1, text: row } : { weight: row[0], text: row[1] })),
  ...more,
});

export const mixOf = (...tables) => ({ sources: tables.map((table) => ({ table, weight: 1 })), tables });

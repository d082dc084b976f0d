/** Of some dice that show no more than one face: the chance that exactly k show it, and that fewer than k do. */
export interface Shares {
  exactly: Float64Array;
  fewer: Float64Array;
}

const worked: Shares[][] = [];

/** By the number of dice, up to `most` at least. Worked out once. */
export function sharesOfFace(face: number, most: number): readonly Shares[] {
  const rows = worked[face] ?? [{ exactly: Float64Array.of(1), fewer: Float64Array.of(0, 1) }];
  worked[face] = rows;
  for (let n = rows.length; n <= most; n++) {
    const above = (rows[n - 1] as Shares).exactly;
    const exactly = new Float64Array(n + 1);
    const fewer = new Float64Array(n + 2);
    for (let k = 0; k <= n; k++) {
      const share = ((k < n ? (above[k] as number) * (face - 1) : 0) + (k > 0 ? (above[k - 1] as number) : 0)) / face;
      exactly[k] = share;
      fewer[k + 1] = (fewer[k] as number) + share;
    }
    rows.push({ exactly, fewer });
  }
  return rows;
}

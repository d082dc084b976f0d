/** Probabilities by whole-number key. Few keys are in use at once, so those are listed and only they are visited. */
export class Weights {
  readonly values: Float64Array;
  readonly keys: Int32Array;
  size = 0;

  constructor(range: number) {
    this.values = new Float64Array(range);
    this.keys = new Int32Array(range);
  }

  add(key: number, weight: number): void {
    if (weight === 0) return;
    const held = this.values[key] as number;
    if (held === 0) this.keys[this.size++] = key;
    this.values[key] = held + weight;
  }

  clear(): void {
    for (let at = 0; at < this.size; at++) this.values[this.keys[at] as number] = 0;
    this.size = 0;
  }
}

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

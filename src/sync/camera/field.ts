// Arithmetic on bytes as the field GF(256), modulo x⁸ + x⁴ + x³ + x² + 1.
const PRODUCTS = new Uint8Array(256 * 256);
const INVERSES = new Uint8Array(256);

for (let a = 1; a < 256; a++) {
  for (let b = 1; b < 256; b++) {
    const half = PRODUCTS[a * 256 + (b >> 1)] as number;
    const product = (half << 1) ^ (half & 128 ? 0x11d : 0) ^ (b & 1 ? a : 0);
    PRODUCTS[a * 256 + b] = product;
    if (product === 1) INVERSES[a] = b;
  }
}

export const inverse = (value: number): number => INVERSES[value] as number;

/** Adds `factor` times `source` to `target`, from `from` on. Adding and taking away are the same here. */
export function addScaled(target: Uint8Array, source: Uint8Array, factor: number, from = 0): void {
  const row = factor * 256;
  for (let at = from; at < source.length; at++) {
    target[at] = (target[at] as number) ^ (PRODUCTS[row + (source[at] as number)] as number);
  }
}

import { ID_BYTES, type Id, idFromBytes } from '../log/ids.ts';

export const randomBytes = (length: number): Uint8Array => crypto.getRandomValues(new Uint8Array(length));

export const newId = (): Id => idFromBytes(randomBytes(ID_BYTES));

const RANGE = 2 ** 32;

/** From 1 to `sides`. Draws past the last whole multiple are thrown away, or low faces would come up more often. */
export function roll(sides: number): number {
  const limit = RANGE - (RANGE % sides);
  for (;;) {
    const [drawn = limit] = crypto.getRandomValues(new Uint32Array(1));
    if (drawn < limit) return (drawn % sides) + 1;
  }
}

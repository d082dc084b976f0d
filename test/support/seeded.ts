import { ID_BYTES, idFromBytes } from '../../src/log/ids.ts';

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

export const seededIds = (roll) => () => idFromBytes(Uint8Array.from({ length: ID_BYTES }, () => roll(256) - 1));

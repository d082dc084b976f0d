import type { Id } from '../log/ids.ts';
import { intersection, type Vector } from '../replica/vector.ts';
import type { Phone } from './roster.ts';
import type { SealFault } from './seal.ts';
import { SITTING_MS } from './sitting.ts';

/** `behind`: the sender has changes that the parcel did not bring. Its bytes are kept all the same. */
export type ParcelResult = { ok: true; added: number; behind: boolean; seat?: Id } | { ok: false; fault: SealFault };

/** Under what a sealed message may be. A receiver that gets only this much is told that it is behind. */
export const PARCEL_BYTES = 8 * 2 ** 20;

/** Nobody can ask a parcel for more, so it names every writer while that costs only a few frames. */
export const PARCEL_WRITERS = 64;

/** What the phones of the latest sitting all have. A guest from last year does not make every code a long one. */
export function parcelBase(phones: readonly Phone[]): Vector {
  const latest = Math.max(...phones.map(({ heardAt }) => heardAt));
  return intersection(phones.filter(({ heardAt }) => latest - heardAt < SITTING_MS).map(({ vector }) => vector));
}

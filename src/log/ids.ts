import { fromBase64Url, toBase64Url } from './base64url.ts';

/** Eight random bytes in base64url. A seat, session or character goes by the id of the event that made it. */
export type Id = string;

export const ID_BYTES = 8;
export const ID_LENGTH = 11;

// Eight bytes leave sixteen choices for the last letter, which also rules out "constructor" as a key.
const ID = '[\\w-]{10}[AEIMQUYcgkosw048]';
export const ID_PATTERN = new RegExp(`^${ID}$`);

/** An id, or the id of an effect: that of its cause, then whatever tells it from the cause's other effects. */
export const EFFECT_PATTERN = new RegExp(`^${ID}(:[\\w-]{1,11}){0,3}$`);

export const idFromBytes = (bytes: Uint8Array): Id => toBase64Url(bytes.subarray(0, ID_BYTES));

export const idToBytes = (id: Id): Uint8Array => fromBase64Url(id) ?? new Uint8Array(ID_BYTES);

export const effectId = (cause: Id, ...parts: (string | number)[]): Id => [cause, ...parts].join(':');

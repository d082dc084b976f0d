import { fromUint8Array, toUint8Array } from 'js-base64';

export const toBase64Url = (bytes: Uint8Array): string => fromUint8Array(bytes, true);

/** Null when the text is not unpadded base64url. The library would pass over whatever does not belong. */
export const fromBase64Url = (text: string): Uint8Array | null =>
  text.length % 4 === 1 || /[^\w-]/.test(text) ? null : toUint8Array(text);

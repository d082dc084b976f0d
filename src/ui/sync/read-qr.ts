import decodeQR, { type Image } from 'qr/decode.js';

/** What a QR code holds, read both ways. */
export interface Scanned {
  bytes: Uint8Array;
  text: string;
}

/** Null when the picture has no readable code. */
export function readQr(picture: Image): Scanned | null {
  try {
    // The decoder only gives text, so each byte travels through it as one character.
    const letters = decodeQR(picture, {
      effort: 4,
      timeLimit: 40,
      textDecoder: (part) => String.fromCharCode(...part),
    });
    const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    return { bytes, text: new TextDecoder().decode(bytes) };
  } catch {
    return null;
  }
}

import decodeQR from 'qr/decode.js';

/** A saved card is read as it is. A photograph reads better small, and each size is quick to try. */
const WIDTHS = [1080, 720, 1620];

/** The text of the QR code in a picture, or null if it has none or is no picture. */
export async function readPicture(file: Blob): Promise<string | null> {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return null;
  for (const width of WIDTHS) {
    const height = Math.min(4 * width, Math.ceil((picture.height * width) / picture.width));
    const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
    pen?.drawImage(picture, 0, 0, width, height);
    try {
      if (pen) return decodeQR(pen.getImageData(0, 0, width, height), { effort: 4, timeLimit: 1500 });
    } catch {
      // None was found at this size.
    }
  }
  return null;
}

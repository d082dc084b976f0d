export interface Jpeg {
  bytes: Uint8Array<ArrayBuffer>;
  width: number;
  height: number;
}

const [START, END, SCAN, JFIF] = [0xd8, 0xd9, 0xda, 0xe0];

/** Baseline and progressive. */
const isFrame = (marker: number): boolean => marker >= 0xc0 && marker <= 0xc2;
const isMetadata = (marker: number): boolean => marker >= JFIF;
/** Inside a scan, 0xff is followed by a zero or a restart marker. */
const isInScan = (marker: number): boolean => marker === 0 || (marker >= 0xd0 && marker <= 0xd7);

/**
 * A JPEG with nothing but its pixels: no EXIF, colour profile, thumbnail, comment or tail. Null for one that is cut
 * short, and for anything else.
 */
export function bareJpeg(file: Uint8Array): Jpeg | null {
  if (file[0] !== 0xff || file[1] !== START) return null;
  const pair = (at: number): number => (file[at] ?? 0) * 256 + (file[at + 1] ?? 0);
  const bytes = new Uint8Array(file.length);
  let [length, width, height] = [0, 0, 0];
  const keep = (from: number, to: number): void => {
    bytes.set(file.subarray(from, to), length);
    length += to - from;
  };
  keep(0, 2);
  for (let at = 2; file[at] === 0xff; ) {
    const marker = file[at + 1] ?? 0;
    if (marker === END) {
      keep(at, at + 2);
      return width * height > 0 ? { bytes: bytes.slice(0, length), width, height } : null;
    }
    let end = at + 2 + pair(at + 2);
    if (marker === SCAN) while (end < file.length && (file[end] !== 0xff || isInScan(file[end + 1] ?? 0))) end++;
    if (end >= file.length) return null;
    if (isFrame(marker)) [height, width] = [pair(at + 5), pair(at + 7)];
    if (!isMetadata(marker)) keep(at, end);
    at = end;
  }
  return null;
}

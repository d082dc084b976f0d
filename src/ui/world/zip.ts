import { strToU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { t } from '../../words/t.ts';
import type { Pace } from '../publish/pace.ts';

/** In bytes. A small file is not worth setting up a compressor for, and a large one goes in a slice at a time. */
const [SMALL, SLICE] = [2_000, 200_000];
const PARTS_A_BLOB = 300;

/** The files, by path, in one folder. */
export async function zipOf(folder: string, files: Record<string, string | Uint8Array>, pace: Pace): Promise<Blob> {
  const blobs: Blob[] = [];
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, part, isLast) => {
    if (error) throw error;
    if (parts.push(part as Uint8Array<ArrayBuffer>) === PARTS_A_BLOB || isLast) blobs.push(new Blob(parts.splice(0)));
  });
  const slices = Object.entries(files).flatMap(([path, content]) => {
    const bytes = typeof content === 'string' ? strToU8(content) : content;
    const Entry = bytes.length < SMALL || content === bytes ? ZipPassThrough : ZipDeflate;
    let file: ZipPassThrough | ZipDeflate;
    return Array.from({ length: Math.ceil(bytes.length / SLICE) || 1 }, (_, at) => (): void => {
      if (at === 0) {
        file = new Entry(`${folder}/${path}`);
        zip.add(file);
      }
      file.push(bytes.subarray(at * SLICE, (at + 1) * SLICE), (at + 1) * SLICE >= bytes.length);
    });
  });
  await pace(t('Packing'), slices, (pack) => pack());
  zip.end();
  return new Blob(blobs);
}

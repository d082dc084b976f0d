import { strToU8, Zip, ZipDeflate } from 'fflate';
import { t } from '../../words/t.ts';
import type { Pace } from '../publish/pace.ts';

/** The files, by path, in one folder. */
export async function zipOf(folder: string, files: Record<string, string | Uint8Array>, pace: Pace): Promise<Blob> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part as Uint8Array<ArrayBuffer>);
  });
  await pace(t('Packing'), Object.entries(files), ([path, content]) => {
    const file = new ZipDeflate(`${folder}/${path}`, { mem: 2 });
    zip.add(file);
    file.push(typeof content === 'string' ? strToU8(content) : content, true);
  });
  zip.end();
  return new Blob(parts);
}

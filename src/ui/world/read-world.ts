import { hashOf } from '../../app/pictures/pictures.ts';
import { openFolderAside } from '../../app/reading.ts';
import { toBase64Url } from '../../log/base64url.ts';
import { isRefusal } from '../../log/gate.ts';
import type { TableState } from '../../table/state.ts';
import type { Incoming } from '../../table/world/adding.ts';
import { FolderReader } from '../../table/world/folder.ts';
import { FOLDER_LIMITS, type Skipped } from '../../table/world/folder-files.ts';
import { t } from '../../words/t.ts';
import { scalePicture } from '../pictures/scale.ts';
import type { Pace } from '../publish/pace.ts';

export interface ReadWorld {
  pages: Incoming[];
  skipped: Skipped[];
}

export const limits = (): string =>
  t('Up to {files, number} notes and {text} MB of text, in files of {picked} MB in all.', {
    files: FOLDER_LIMITS.files,
    text: FOLDER_LIMITS.text / 1e6,
    picked: FOLDER_LIMITS.picked / 1e6,
  });

/** Gives the pages in the files, or why there are none. It stores nothing. */
export async function readWorld(files: File[], state: TableState, pace: Pace): Promise<ReadWorld | string> {
  const tooMuch = `${t('That is too much to bring in at once.')} ${limits()}`;
  if (files.reduce((sum, file) => sum + file.size, 0) > FOLDER_LIMITS.picked) return tooMuch;
  const picked = await pace(t('Reading'), files, async (file) => ({
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  })).catch(() => null);
  if (!picked) return t('That file could not be read. If it is in the cloud, download it first.');
  const opened = await openFolderAside(picked);
  if ('refused' in opened)
    return opened.refused === 'damaged' ? t('That zip is damaged, or has a password. Zip the folder again.') : tooMuch;

  const reader = new FolderReader(opened, state);
  await pace(t('Reading'), reader.files, (file) => reader.read(file));
  const pictured = reader.pages.flatMap(({ packed, picture }) => (picture ? { packed, ...picture } : []));
  await pace(t('Pictures'), pictured, async ({ packed, path, bytes }) => {
    const jpeg = await scalePicture(new File([bytes as BlobPart], path), 'map');
    if (isRefusal(jpeg)) return reader.skipped.push({ path, why: 'unreadable' });
    packed.picture = { hash: hashOf(jpeg.bytes), width: jpeg.width, height: jpeg.height, size: jpeg.bytes.length };
    packed.jpeg = toBase64Url(jpeg.bytes);
  });
  return {
    pages: reader.pages.map(({ packed, goesByName }) => ({ packed, goesByName })),
    skipped: [...reader.skipped, ...opened.skipped, ...reader.leftOver],
  };
}

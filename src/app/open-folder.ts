// Turns the files that someone picked, zipped or not, into a folder's texts and pictures.
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { LIMITS } from '../log/fields.ts';
import { decode } from '../oracle/import/decode.ts';
import { FOLDER_LIMITS, MANIFEST, type PictureFile, type Skipped, type TextFile } from '../table/world/folder-files.ts';

export interface PickedFile {
  name: string;
  bytes: Uint8Array;
}

export type OpenedFolder =
  { refused: 'too-much' | 'damaged' } | { texts: TextFile[]; pictures: PictureFile[]; skipped: Skipped[] };

/** What a system or an editor keeps for itself: `.obsidian`, `.trash`, `__MACOSX`. */
const UNSEEN = /(^|\/)(\.[^/.]|__MACOSX\/|Thumbs\.db$|desktop\.ini$)|\/$/i;
const MARKDOWN = /(?<!\.excalidraw)\.(md|markdown|txt)$/i;
const PICTURE = /\.(jpe?g|png|gif|webp)$/i;
/** A note's letters take up to four bytes each, and its front matter comes on top. */
const LARGEST_NOTE = 5 * LIMITS.note;
/** The manifest has each page's words again, and its story. */
const LARGEST_MANIFEST = 3 * FOLDER_LIMITS.text;

const DOS_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ';

/** A name that its zip does not mark as UTF-8. A Mac's is that all the same, and Windows uses DOS's letters. */
function unmarkedName(bytes: Uint8Array): string {
  const name = new TextDecoder().decode(bytes);
  if (!name.includes('\ufffd')) return name;
  return [...bytes].map((byte) => DOS_LETTERS[byte - 128] ?? String.fromCharCode(byte)).join('');
}

const pathOf = (name: string): string => name.replaceAll('\\', '/').normalize();
const isZip = ({ name, bytes }: PickedFile): boolean =>
  /\.zip$/i.test(name) || (!name.includes('.') && bytes[0] === 0x50 && bytes[1] === 0x4b);

type Listed = Pick<UnzipFileInfo, 'name' | 'originalSize'>;

/** A file that is no zip is its own only entry. */
function entriesOf(file: PickedFile, filter: (entry: Listed) => boolean): [string, Uint8Array][] {
  const { name, bytes } = file;
  if (!isZip(file)) return filter({ name, originalSize: bytes.length }) ? [[name, bytes]] : [];
  // What is stored uncompressed is as large as it lies, whatever size it claims.
  const isWanted = ({ name, size, originalSize }: UnzipFileInfo): boolean =>
    filter({ name, originalSize: Math.max(size, originalSize) });
  return Object.entries(unzipSync(bytes, { filter: isWanted, filenameDecoder: unmarkedName }));
}

/** The limits are checked against the zip's own list, before anything is inflated. Nothing inflates past its listed size. */
export function openFolder(picked: readonly PickedFile[]): OpenedFolder {
  const skipped: Skipped[] = [];
  const wanted = new Set<string>();
  let [files, text, manifests, pictured] = [0, 0, 0, 0];
  const count = ({ name, originalSize }: Listed): false => {
    const path = pathOf(name);
    if (UNSEEN.test(path)) return false;
    if (path.endsWith(MANIFEST)) {
      manifests += originalSize;
      wanted.add(name);
    } else if (PICTURE.test(path)) {
      pictured += originalSize;
      wanted.add(name);
    } else if (MARKDOWN.test(path)) {
      [files, text] = [files + 1, text + originalSize];
      if (originalSize > LARGEST_NOTE) skipped.push({ path, why: 'too-long' });
      else wanted.add(name);
    } else skipped.push({ path, why: 'not-markdown' });
    return false;
  };
  try {
    for (const file of picked) entriesOf(file, count);
    const isTooLarge = text > FOLDER_LIMITS.text || manifests > LARGEST_MANIFEST || pictured > FOLDER_LIMITS.picked;
    if (isTooLarge || files > FOLDER_LIMITS.files) return { refused: 'too-much' };
    const opened = { texts: [] as TextFile[], pictures: [] as PictureFile[], skipped };
    for (const [name, bytes] of picked.flatMap((file) => entriesOf(file, ({ name }) => wanted.has(name)))) {
      const path = pathOf(name);
      const decoded = PICTURE.test(path) ? null : decode(bytes);
      if (!decoded) opened.pictures.push({ path, bytes });
      else if ('text' in decoded) opened.texts.push({ path, text: decoded.text });
      else skipped.push({ path, why: 'unreadable' });
    }
    return opened;
  } catch {
    return { refused: 'damaged' };
  }
}

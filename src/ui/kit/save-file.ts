import { isInstalledOnIos } from '../../app/browser.ts';
import { t } from '../../words/t.ts';
import { toast } from './toast.tsx';

const KEPT_MS = 60_000;

/** `name` may be anything that a user typed. */
export function fileName(name: string, extension: string): string {
  const safe = [...name.replace(/[\p{Cc}\p{Cf}\s\\/:*?"<>|.]+/gu, ' ').trim()].slice(-60).join('');
  return `${safe || 'Brass Mirror'}.${extension}`;
}

/** "2026-03-14", by this phone's own day. */
export const today = (): string => new Date().toLocaleDateString('sv');

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

/** Chrome shares plain text files, and no ending of our own. */
export const canShareFiles = (): boolean =>
  navigator.canShare?.({ files: [new File([''], 'file.txt', { type: 'text/plain' })] }) ?? false;

async function handOver(file: File, bySheet: boolean, mayAskAgain: boolean): Promise<boolean> {
  const files = [file];
  try {
    if (bySheet && navigator.canShare?.({ files })) await navigator.share({ files });
    else download(file);
  } catch (error) {
    // The second means that a sheet is open already.
    if (/AbortError|InvalidStateError/.test((error as Error).name)) return false;
    // Making a file can outlast the tap that a share sheet needs.
    if (mayAskAgain) toast(t('The file is ready.'), { label: t('Save'), run: () => handOver(file, true, false) });
    else download(file);
  }
  return true;
}

/**
 * The way out for every file: a download, or the share sheet if that is asked for. An installed iPhone app always gets
 * the sheet, since a download can save nothing there. False if it was cancelled. True does not mean that it was kept.
 */
export function saveFile(
  name: string,
  extension: string,
  content: BlobPart,
  type: string,
  way: 'save' | 'share' = 'save',
): Promise<boolean> {
  const needsSheet = isInstalledOnIos();
  return handOver(new File([content], fileName(name, extension), { type }), needsSheet || way === 'share', needsSheet);
}

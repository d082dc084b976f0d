import { t } from '../../words/t.ts';
import { saveFile } from './save-file.ts';
import { toast } from './toast.tsx';

/** Plain http has no clipboard, and gets a file. */
export async function copyText(title: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(t('Copied. Paste it anywhere.'));
  } catch {
    await saveFile(title, 'txt', text, 'text/plain');
  }
}

/** By the phone's share sheet, or else the clipboard. */
export async function shareText(title: string, body: string): Promise<void> {
  const text = `${title}\n\n${body}\n`;
  try {
    await navigator.share({ title, text });
  } catch (error) {
    if ((error as Error).name !== 'AbortError') await copyText(title, text);
  }
}

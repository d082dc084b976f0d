import { t } from '../../words/t.ts';
import { saveFile } from './save-file.ts';
import { toast } from './toast.tsx';

/** By the phone's share sheet, or else the clipboard. Plain http has neither, and gets a file. */
export async function shareText(title: string, body: string): Promise<void> {
  const text = `${title}\n\n${body}\n`;
  try {
    if (navigator.share) return await navigator.share({ title, text });
    await navigator.clipboard.writeText(text);
    toast(t('Copied. Paste it anywhere.'));
  } catch (error) {
    if ((error as Error).name !== 'AbortError') saveFile(title, 'txt', text, 'text/plain');
  }
}

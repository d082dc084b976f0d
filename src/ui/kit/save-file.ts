const KEPT_MS = 60_000;

/** `name` may be anything that a user typed. */
export function fileName(name: string, extension: string): string {
  const safe = [...name.replace(/[\p{Cc}\p{Cf}\s\\/:*?"<>|.]+/gu, ' ').trim()].slice(-60).join('');
  return `${safe || 'Brass Mirror'}.${extension}`;
}

/** "2026-03-14", by this phone's own day. */
export const today = (): string => new Date().toLocaleDateString('sv');

/** Hands text or bytes to the browser as a download. */
export function saveFile(name: string, extension: string, text: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([text], { type: typeof text === 'string' ? `${type};charset=utf-8` : type }),
  );
  link.download = fileName(name, extension);
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

const KEPT_MS = 60_000;

/** Hands text to the browser as a download. `name` may be anything that a user typed. */
export function saveFile(name: string, extension: string, text: string, type: string): void {
  const safe = [...name.replace(/[\p{Cc}\p{Cf}\s\\/:*?"<>|.]+/gu, ' ').trim()].slice(-60).join('');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.download = `${safe || 'Brass Mirror'}.${extension}`;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

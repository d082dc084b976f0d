import { plain } from '../../log/text.ts';

const folded = new Map<string, string>();

/** For searching: whatever the case, accents and apostrophes. Remembered, since every keystroke asks again. */
export function bare(text: string): string {
  if (folded.size > 100_000) folded.clear();
  const known = folded.get(text) ?? plain(text).replace(/['’"“”]/g, '');
  folded.set(text, known);
  return known;
}

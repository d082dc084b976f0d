import { unturned } from '../log/text.ts';
import type { NoteText } from './state.ts';
import { firstWords } from './world/unmarked.ts';

const TITLE_LENGTH = 60;

/** A note needs no title, and then goes by its first words. */
export function noteTitle({ title, text }: NoteText): string {
  const letters = [...(title || unturned(firstWords(text) || text.slice(0, 4 * TITLE_LENGTH)))];
  return title || letters.length <= TITLE_LENGTH ? letters.join('') : `${letters.slice(0, TITLE_LENGTH).join('')}…`;
}

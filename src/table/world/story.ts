import { PagesCarried } from '../age/pages.ts';
import type { Id } from '../ids.ts';
import { noteTitle } from '../note-title.ts';
import { seatName, type TableState } from '../state.ts';
import { minorTelling, type Telling, telling } from '../story.ts';
import { count } from '../words.ts';
import { LinkDismissed, PageNamed, WordsAdded } from './edits.ts';

export function pageStory<State extends TableState>(nameOf: (state: State, id: Id) => string): Telling<State>[] {
  const title = (state: State, page: Id): string => {
    const note = state.notes[page];
    return note ? noteTitle(note.value) : nameOf(state, page);
  };
  return [
    telling(PagesCarried, ({ from, pages }) => `${count(pages.length, 'page')} came from “${from}”.`),
    telling(
      WordsAdded,
      ({ page }, state: State, { seat }) => `${seatName(state, seat)} wrote of ${title(state, page)}.`,
    ),
    minorTelling(
      PageNamed,
      ({ page, name, kept }, state: State) => `${title(state, page)} is ${kept ? 'also' : 'no longer'} called ${name}.`,
    ),
    minorTelling(LinkDismissed, ({ page }, state: State) => `A link to ${title(state, page)} was dismissed.`),
  ];
}

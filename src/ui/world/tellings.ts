import type { Id } from '../../log/ids.ts';
import { minorTelling, type Telling, telling } from '../../log/telling.ts';
import { noteTitle } from '../../table/note-title.ts';
import type { TableState } from '../../table/state.ts';
import { LinkDismissed, LinkingChosen, PageNamed, PagesAdded, WordsAdded } from '../../table/world/edits.ts';
import { t } from '../../words/t.ts';
import { nameOf, seatName } from '../context/names.ts';

export function pageTellings<State extends TableState>(): Telling<State>[] {
  const title = (state: State, page: Id): string => {
    const note = state.notes[page];
    return note ? noteTitle(note.value) : nameOf(state, page);
  };
  return [
    telling(WordsAdded, ({ page }, state: State, { seat }) =>
      t('{name} wrote of {page}.', { name: seatName(state, seat), page: title(state, page) }),
    ),
    minorTelling(PageNamed, ({ page, name, kept }, state: State) =>
      kept
        ? t('{page} is also called {name}.', { page: title(state, page), name })
        : t('{page} is no longer called {name}.', { page: title(state, page), name }),
    ),
    telling(PagesAdded, ({ pages: [first], total }, state: State, { id, action, seat }) =>
      id === action
        ? t('{name} added {total, plural, one {the page “{page}”} other {# pages}}.', {
            name: seatName(state, seat),
            total,
            page: first?.page.name,
          })
        : null,
    ),
    minorTelling(LinkingChosen, ({ page, name, links }, state: State) =>
      links
        ? t('“{name}” links to {page} again.', { page: title(state, page), name })
        : t('“{name}” no longer links.', { name }),
    ),
    minorTelling(LinkDismissed, ({ page }, state: State) =>
      t('A link to {page} was dismissed.', { page: title(state, page) }),
    ),
  ];
}

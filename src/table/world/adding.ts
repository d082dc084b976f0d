// Lets in pages that were written elsewhere, and doubles none.

import { LIMITS } from '../../log/fields.ts';
import { type Action, isRefusal, together } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { NewEvent } from '../../log/kind.ts';
import { plain, unturned } from '../../log/text.ts';
import { versionsOf } from '../../log/versions.ts';
import { editNote, writeNote } from '../notes.ts';
import type { PackedPage } from '../snapshot/snapshot.ts';
import type { NoteText, TableState } from '../state.ts';
import { addWords, namePage, PageNamed, PagesAdded } from './edits.ts';
import { stampOfText } from './manifest.ts';
import type { Page } from './page.ts';
import { spelt } from './words.ts';

/** As much of it as a name can hold. */
export const asName = (text: string): string =>
  unturned(text)
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, LIMITS.name)
    .replace(/\p{Surrogate}|^[\s\p{Default_Ignorable_Code_Point}]+/gu, '')
    .trim();

export const writeNamedNote =
  (value: NoteText, aliases: readonly string[]): Action<TableState> =>
  (state, actor, history) => {
    const [written, id] = [writeNote(value)(state, actor, history), actor.newId()];
    if (isRefusal(written)) return written;
    return [
      ...written.map((event) => ({ ...event, id })),
      ...aliases.map((name) => PageNamed.create({ page: id, name, kept: true })),
    ];
  };

/** A private page with new words. It keeps its story and its other names. */
export function rewritten(old: PackedPage, { page: { topic, form, name, words, aliases } }: PackedPage): PackedPage {
  const isCharacter = old.page.form === 'character' && form === 'note' && topic === 'person';
  const all = [...new Set([...old.page.aliases, ...aliases])];
  return { ...old, page: { ...old.page, topic, form: isCharacter ? 'character' : form, name, words, aliases: all } };
}

/** So that no one event is large. */
const [PAGES_AN_EVENT, LETTERS_AN_EVENT] = [100, 100_000];

export const addPages =
  (pages: readonly PackedPage[]): Action<TableState> =>
  () => {
    const batches: PackedPage[][] = [];
    let letters = Infinity;
    for (const packed of pages) {
      if (letters > LETTERS_AN_EVENT || batches.at(-1)?.length === PAGES_AN_EVENT) {
        batches.push([]);
        letters = 0;
      }
      batches.at(-1)?.push(packed);
      letters += packed.page.words.length;
    }
    return batches.map((batch): NewEvent => PagesAdded.create({ pages: batch, total: pages.length }));
  };

/** A page that was read from a file. */
export interface Incoming {
  packed: PackedPage;
  /** Whether it may be a page that was made here under the same name. One from the app's own folder has only its id. */
  goesByName: boolean;
}

export interface Compared {
  packed: PackedPage;
  /** `adds` has a first description or more names for a page, and takes nothing from it. */
  status: 'new' | 'same' | 'adds' | 'differs';
  /** The page that it is, here. */
  here?: Id;
  /** The names that it adds to that page. */
  aliases: string[];
}

type Known = Pick<Page, 'id' | 'form' | 'name' | 'aliases' | 'words'>;

export function compare(incoming: readonly Incoming[], state: TableState, pages: readonly Known[]): Compared[] {
  const byId = new Map(pages.map((page) => [page.id, page]));
  const named = pages.filter(({ form }) => form !== 'jotting').reverse();
  const byName = new Map([
    ...named.flatMap((page) =>
      (page.form === 'character' ? page.aliases : []).map((one) => [spelt(one), page] as const),
    ),
    ...named.map((page) => [spelt(page.name), page] as const),
  ]);
  return incoming.map(({ packed, goesByName }): Compared => {
    const { name, words } = packed.page;
    const id = state.merged[packed.page.id] ?? packed.page.id;
    const here = byId.get(id) ?? (goesByName ? byName.get(spelt(name)) : undefined);
    // A note that was removed stays so, unless it is replaced.
    if (!here && state.notes[id]) return { packed, status: 'differs', here: id, aliases: [] };
    if (!here) return { packed, status: state.characters[id] || state.pages[id] ? 'same' : 'new', aliases: [] };
    const dropped = state.pages[here.id]?.names.map((one) => one.name) ?? [];
    const known = new Set([here.name, ...here.aliases, ...dropped].map(plain));
    // A file that was renamed has the page's name among its others.
    const names = [...packed.page.aliases, ...(packed.page.aliases.includes(here.name) ? [name] : [])];
    const aliases = names.map(asName).filter((alias) => alias && !known.has(plain(alias)));
    const hasNews = words !== '' && words !== here.words && stampOfText(words) !== stampOfText(here.words);
    const status = hasNews && here.words ? 'differs' : hasNews || aliases.length > 0 ? 'adds' : 'same';
    return { packed, status, here: here.id, aliases };
  });
}

/** A page that differs keeps the table's words, unless `replaces` is set. */
export const bringIn =
  (compared: readonly Compared[], replaces: boolean): Action<TableState> =>
  (state, ...rest) => {
    const changes = compared.flatMap(({ packed: { page }, status, here, aliases }) => {
      if (!here || status === 'same' || (status === 'differs' && !replaces)) return [];
      const [note, held] = [state.notes[here], state.pages[here]?.words];
      const isWritten = status === 'differs' || (page.words && !(note?.value.text ?? held?.value));
      const writing = note
        ? editNote(here, { ...note.value, text: page.words || note.value.text, removed: false }, versionsOf(note))
        : addWords(here, page.words, held ? versionsOf(held) : []);
      return [...(isWritten ? [writing] : []), ...aliases.map((alias) => namePage(here, alias))];
    });
    const fresh = compared.flatMap(({ packed, status }) => (status === 'new' ? packed : []));
    return together(addPages(fresh), ...changes)(state, ...rest);
  };

// Lets in pages that were written elsewhere, and doubles none.

import { LIMITS } from '../../log/fields.ts';
import { type Action, isRefusal, together } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { NewEvent } from '../../log/kind.ts';
import { plain, unturned } from '../../log/text.ts';
import { versionsOf } from '../../log/versions.ts';
import { editNote, writeNote } from '../notes.ts';
import { setPicture } from '../pictures/events.ts';
import { type Picture, pictureOn } from '../pictures/picture.ts';
import type { PackedPage } from '../snapshot/snapshot.ts';
import type { NoteText, TableState } from '../state.ts';
import { addWords, namePage, PageNamed, PagesAdded } from './edits.ts';
import { stampOfText } from './manifest.ts';
import type { LoosePage } from './note-page.ts';
import type { Page } from './page.ts';
import { spelt } from './words.ts';
import type { World } from './world.ts';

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
export function rewritten(old: LoosePage, { page: { topic, form, name, words, aliases } }: LoosePage): LoosePage {
  const isCharacter = old.page.form === 'character' && form === 'note' && topic === 'person';
  const all = [...new Set([...old.page.aliases, ...aliases])];
  return { ...old, page: { ...old.page, topic, form: isCharacter ? 'character' : form, name, words, aliases: all } };
}

/** So that no one event is large. */
const [PAGES_AN_EVENT, LETTERS_AN_EVENT] = [100, 100_000];

export const addPages =
  (pages: readonly LoosePage[]): Action<TableState> =>
  () => {
    const batches: PackedPage[][] = [];
    let letters = Infinity;
    for (const { jpeg: _, ...packed } of pages) {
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
  packed: LoosePage;
  /** Whether it may be a page that was made here under the same name. One from the app's own folder has only its id. */
  goesByName: boolean;
}

export interface Compared {
  packed: LoosePage;
  /** `adds` only fills in what a page lacks. `public` is one that differs from a page which a private one cannot change. */
  status: 'new' | 'same' | 'adds' | 'differs' | 'public';
  /** The page that it is, here. */
  here?: Id;
  /** The names that it adds to that page. */
  aliases: string[];
}

type Known = Pick<Page, 'id' | 'form' | 'name' | 'aliases' | 'words'> & { picture?: Picture };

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
    const had = here.picture ?? pictureOn(state, here.id);
    const hasPicture = packed.picture && packed.picture.hash !== had?.hash;
    const differs = (hasNews && here.words) || (hasPicture && had);
    const status = differs ? 'differs' : hasNews || hasPicture || aliases.length > 0 ? 'adds' : 'same';
    return { packed, status, here: here.id, aliases };
  });
}

/** Nothing private may change a public page, so other words for one of its name make a private page of their own. */
export function comparePrivately(incoming: readonly Incoming[], world: World, kept: readonly LoosePage[]): Compared[] {
  const inPublic = compare(incoming, world.state, world.pages);
  const known = kept.map(({ page, picture }) => ({ ...page, picture }));
  return compare(incoming, world.state, known).map((one, at) => {
    const { status, here } = inPublic[at] as Compared;
    const isPublic = here && here === (world.state.merged[one.packed.page.id] ?? one.packed.page.id);
    return status === 'same' ? { ...one, status } : isPublic ? { ...one, status: 'public' } : one;
  });
}

/** Those that change something. A page that differs stays as it is, unless `replaces` is set. */
export const changesIn = (compared: readonly Compared[], replaces: boolean): Compared[] =>
  compared.filter(({ status }) => status === 'new' || status === 'adds' || (status === 'differs' && replaces));

/** A private page with what its file has now. */
export function updated(old: LoosePage, { page, picture = old.picture, jpeg = old.jpeg }: LoosePage): LoosePage {
  const aliases = [...new Set([...old.page.aliases, ...page.aliases])];
  return { ...old, picture, jpeg, page: { ...old.page, aliases, words: page.words || old.page.words } };
}

export const bringIn =
  (changes: readonly Compared[]): Action<TableState> =>
  (state, ...rest) => {
    const edits = changes.flatMap(({ packed: { page, picture }, here, aliases }) => {
      if (!here) return [];
      const [note, held] = [state.notes[here], state.pages[here]?.words];
      const had = note?.value.text ?? held?.value ?? '';
      const text = page.words || had;
      const writing = note
        ? editNote(here, { ...note.value, text, removed: false }, versionsOf(note))
        : addWords(here, text, held ? versionsOf(held) : []);
      return [
        ...(text !== had || note?.value.removed ? [writing] : []),
        ...(picture && picture.hash !== pictureOn(state, here)?.hash ? [setPicture(here, picture)] : []),
        ...aliases.map((alias) => namePage(here, alias)),
      ];
    });
    const fresh = changes.flatMap(({ packed, here }) => (here ? [] : packed));
    return together(addPages(fresh), ...edits)(state, ...rest);
  };

import type { Id } from '../../log/ids.ts';
import { plain, unturned } from '../../log/text.ts';
import type { PageEdits } from '../state.ts';
import { COLON_ENDING, isCaseOf, stemsOf } from './finnish.ts';
import type { Page } from './page.ts';

/** Words in which names link. */
export interface Passage {
  /** What a dismissed link names: an event, a page or a session. */
  id: Id;
  text: string;
  /** The page that it stands on, which it does not link to. */
  on?: Id;
  /** Of two pages with one name, it means the one from this session. */
  session?: Id | null;
}

export type Linkable = Pick<Page, 'id' | 'form' | 'topic' | 'name' | 'aliases' | 'sessions'>;

export interface Piece<P = Page> {
  text: string;
  page?: P;
}

const UNSPACED = '\\p{sc=Han}\\p{sc=Hira}\\p{sc=Thai}';
const KATAKANA = '\\p{sc=Kana}ー\\u3099\\u309a';
const LETTERS = `(?:(?![${UNSPACED}${KATAKANA}])[\\p{L}\\p{N}\\p{M}])+`;
const APOSTROPHE = "(?<!(?<!\\p{L})[dl])['’](?!(?:[sSd]|ll|ve|re)(?!\\p{L}))";
/** "don’t" and "O’Brien" are one word; "Don’s", "Orla’ll" and "d’Orla" are two. So are two Chinese characters. */
const WORD = new RegExp(`[${UNSPACED}]|[${KATAKANA}]+|${LETTERS}(?:${APOSTROPHE}${LETTERS})*`, 'gu');
/** As names, these need their capital. */
const EVERYDAY =
  /^(a|an|i|he|so|will|may|mark|hope|rose|bill|art|grace|faith|dawn|chance|sue|rob|pat|lost|won|eli|anna|aina|satu|toivo|onni)$/;

const folded = new Map<string, string>();

/** For searching: whatever the case, accents and apostrophes. Remembered, since every keystroke asks again. */
export function bare(text: string): string {
  if (folded.size > 100_000) folded.clear();
  const known = folded.get(text) ?? plain(text).replace(/['’"“”]/g, '');
  folded.set(text, known);
  return known;
}

/** For linking: a name's own letters, whatever their case. */
const spelt = (text: string): string =>
  unturned(text)
    .normalize()
    .toLowerCase()
    .replace(/['’"“”]/g, '');

interface Word {
  word: string;
  /** With any punctuation before the word, so that a name does not run over the end of a sentence. */
  gap: string;
  start: number;
  end: number;
}

function wordsIn(text: string): Word[] {
  let end = 0;
  return [...text.matchAll(WORD)].map(({ 0: written, index: start }) => {
    const [gap, word] = [text.slice(end, start), spelt(written)];
    end = start + written.length;
    return { word, gap: gap === ' ' || gap === '-' ? ' ' : `${spelt(gap).trim()} `, start, end };
  });
}

/** "The Salt Ford" is also "Salt Ford", but "the troll" is not any troll. "St. Orla" is also "St Orla". */
const spellings = (name: string): string[] => [
  ...new Set([name, name.replace(/^[Tt]he (?=\p{Lu})/u, ''), name.replaceAll('. ', ' ')]),
];

/** "The Well" and a thing called "Salt" are everyday words, which mean the page only with their capital. */
function isMeant({ name, topic }: Linkable, text: string, start: number, end: number): boolean {
  const [, article, word] = /^([Tt]he )?(\p{Lu}\p{L}*)$/u.exec(name) ?? [];
  if (!word || (!article && topic === 'person')) return true;
  const [, said, written = ''] = /^(the\s+)?(.*)$/is.exec(text.slice(start, end)) ?? [];
  if (!spelt(written).startsWith(spelt(word))) return true;
  // Any word has a capital where a sentence begins.
  const opensSentence = /(^|[.!?:\n“"])\s*$/.test(text.slice(Math.max(0, start - 4), start));
  return /^\p{Lu}/u.test(written) && !(article && !said && opensSentence);
}

/** Finds the names of pages in a text: whole words or their Finnish cases, the longest name first. */
export class Links<P extends Linkable = Page> {
  /** By name, the likeliest first. The first words of a longer name are here too, with no page. */
  readonly #bearers = new Map<string, P[]>();
  readonly #edits: Record<Id, PageEdits>;

  constructor(pages: readonly P[], edits: Record<Id, PageEdits> = {}) {
    this.#edits = edits;
    const named = pages.filter(({ form }) => form !== 'jotting');
    for (const page of named) this.#learn(page.name, page);
    for (const page of pages) for (const alias of page.aliases) this.#learn(alias, page);
  }

  #learn(name: string, page: P): void {
    for (const spelling of spellings(name)) {
      let key = '';
      for (const next of wordsIn(spelling)) {
        key = key ? key + next.gap + next.word : next.word;
        if (!this.#bearers.has(key)) this.#bearers.set(key, []);
      }
      this.#bearers.get(key)?.push(page);
    }
  }

  /** The pages whose name is `lead` and then this word without its Finnish ending. */
  #inflected(lead: string, { word, start, end }: Word, text: string): P[] {
    for (const stem of stemsOf(word)) {
      const bearers = this.#bearers.get(lead + stem);
      const isEveryday = !lead && EVERYDAY.test(text.slice(start, start + stem.length));
      if (bearers?.length && !isEveryday && isCaseOf(stem, text, start, end)) return bearers;
    }
    return [];
  }

  /** The whole text in pieces. `once` links only the first mention of each page. */
  split({ id, text, on, session }: Passage, once = true): Piece<P>[] {
    const words = wordsIn(text);
    const pieces: Piece<P>[] = [];
    const linked = new Set([on]);
    let [done, read] = [0, 0];
    for (const [at, { start }] of words.entries()) {
      if (start < read) continue;
      let found: P[] = [];
      for (let last = at, lead = ''; words[last]; last++) {
        const next = words[last] as Word;
        if (last > at) lead += next.gap;
        const exact = this.#bearers.get(lead + next.word);
        const named = exact?.length ? exact : this.#inflected(lead, next, text);
        const bearers = named.filter((page) => isMeant(page, text, start, next.end));
        if (bearers.length > 0 && !EVERYDAY.test(text.slice(start, next.end))) [found, read] = [bearers, next.end];
        if (!exact) break;
        lead += next.word;
      }
      if (found.length === 0) continue;
      read += COLON_ENDING.exec(text.slice(read, read + 8))?.[0].length ?? 0;
      const meant =
        found.find((page) => page.id === on) ??
        found.find((page) => page.sessions.some((when) => when.id === session)) ??
        found[0];
      const page = [meant, ...found].find((one) => one && !this.#edits[one.id]?.unlinked.includes(id));
      if (!page || linked.has(page.id)) continue;
      if (once) linked.add(page.id);
      pieces.push({ text: text.slice(done, start) }, { text: text.slice(start, read), page });
      done = read;
    }
    return [...pieces, { text: text.slice(done) }].filter((piece) => piece.text);
  }

  /** For every page at once, the passages that link to it. */
  mentions<T extends Passage>(passages: readonly T[]): Map<Id, T[]> {
    const byPage = new Map<Id, T[]>();
    for (const passage of passages)
      for (const { page } of this.split(passage)) {
        if (!page) continue;
        const found = byPage.get(page.id) ?? [];
        found.push(passage);
        byPage.set(page.id, found);
      }
    return byPage;
  }

  /** Those of the passages that link to one page. It reads only the ones that hold its name's letters. */
  mentioning<T extends Passage>(page: P, passages: readonly T[]): T[] {
    const names = [...(page.form === 'jotting' ? [] : [page.name]), ...page.aliases].flatMap(spellings);
    const needed = names.map((name) => wordsIn(name).map(({ word }) => bare(word)));
    return passages.filter((passage) => {
      const within = bare(passage.text);
      const might = needed.some((words) => words.every((word) => within.includes(word)));
      return might && this.split(passage).some((piece) => piece.page?.id === page.id);
    });
  }
}

/** The people's words on a page. */
export const passagesOn = ({ id, form, name, words, aim, story }: Page): (Passage & { on: Id })[] =>
  [
    { id, on: id, text: [form === 'note' ? name : '', words, aim].filter(Boolean).join('. ') },
    ...story.map((beat) => ({ id: beat.id, on: id, text: beat.words, session: beat.when?.id })),
  ].filter(({ text }) => text);

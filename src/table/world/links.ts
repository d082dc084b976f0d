import type { Id } from '../../log/ids.ts';
import type { TableState } from '../state.ts';
import { bare } from './bare.ts';
import { COLON_ENDING, isCaseOf, stemsOf } from './finnish.ts';
import { EVERYDAY, shortNames, spellings } from './names.ts';
import type { Page } from './page.ts';
import { linkedName, WIKI_LINK } from './unmarked.ts';
import { keyOf, spelt, type Word, wordsIn } from './words.ts';
import type { World } from './world.ts';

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

export type Linkable = Pick<Page, 'id' | 'form' | 'topic' | 'name' | 'aliases' | 'neverLinked' | 'sessions'>;

export interface Piece<P = Page> {
  text: string;
  page?: P;
  /** Which of the page's names the app took it for. */
  name?: string;
  /** What a wiki link names, whether or not there is such a page. */
  target?: string;
}

interface Bearer<P> {
  page: P;
  name: string;
  /** Set for a part of a person's name. */
  short?: 'surname' | 'other';
}

const CAPITAL = /^\p{Lu}/u;
/** Where no spaces are written, the segmenter may part a name differently in each sentence. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** "The Well" and a thing called "Salt" are everyday words, which mean the page only with their capital. */
function isMeant({ name, topic }: Linkable, text: string, start: number, end: number): boolean {
  const [, article, word] = /^([Tt]he )?(\p{Lu}\p{L}*)$/u.exec(name) ?? [];
  if (!word || (!article && topic === 'person')) return true;
  const [, said, written = ''] = /^(the\s+)?(.*)$/is.exec(text.slice(start, end)) ?? [];
  if (!spelt(written).startsWith(spelt(word))) return true;
  // Any word has a capital where a sentence begins.
  const opensSentence = /(^|[.!?:\n“"])\s*$/.test(text.slice(Math.max(0, start - 4), start));
  return CAPITAL.test(written) && !(article && !said && opensSentence);
}

/** A part of a name needs its capital, and "Vesna Smith" and "Ana Korr" are other people. */
function standsAlone({ short }: Bearer<Linkable>, text: string, start: number, end: number): boolean {
  const follows = short === 'surname' && /\p{Lu}\p{L}+ $/u.test(text.slice(Math.max(0, start - 30), start));
  return CAPITAL.test(text.slice(start, end)) && !follows && !/^ \p{Lu}\p{Ll}/u.test(text.slice(end, end + 3));
}

/** Finds wiki links in a text, and the names of pages: whole words or their Finnish cases, the longest name first. */
export class Links<P extends Linkable = Page> {
  /** By name, the likeliest first. The first words of a longer name are here too, with no page. */
  readonly #bearers = new Map<string, Bearer<P>[]>();
  readonly #names = new Map<Id, string[]>();
  readonly #edits: TableState['pages'];

  constructor(pages: readonly P[], { pages: edits = {}, seats = {} }: Partial<TableState> = {}) {
    this.#edits = edits;
    const named = pages.filter(({ form }) => form !== 'jotting');
    for (const page of named) this.#learn({ page, name: page.name });
    for (const page of pages) for (const name of page.aliases) this.#learn({ page, name });

    const callers = new Map<string, Bearer<P> | null>();
    for (const page of named.filter(({ topic }) => topic === 'person'))
      for (const [at, name] of shortNames(page.name).entries())
        callers.set(
          keyOf(name),
          callers.has(keyOf(name)) ? null : { page, name, short: at > 0 && !name.includes(' ') ? 'surname' : 'other' },
        );
    for (const { name } of Object.values(seats)) for (const { word } of wordsIn(name)) callers.delete(word);
    for (const [key, bearer] of callers) if (bearer && !this.#bearers.get(key)?.length) this.#learn(bearer);
  }

  #learn(bearer: Bearer<P>): void {
    this.#names.set(bearer.page.id, [...this.namesOf(bearer.page), bearer.name]);
    for (const key of spellings(bearer.name).map(keyOf)) {
      const ends = UNSPACED.test(key) ? /./gu : /[\p{L}\p{N}\p{M}](?![\p{L}\p{N}\p{M}])/gu;
      for (const { 0: letter, index } of key.matchAll(ends)) {
        const lead = key.slice(0, index + letter.length);
        if (!this.#bearers.has(lead)) this.#bearers.set(lead, []);
      }
      this.#bearers.get(key)?.push(bearer);
    }
  }

  /** Its own, its other names, and the parts of its own that nobody shares. */
  namesOf({ id }: Pick<Linkable, 'id'>): string[] {
    return this.#names.get(id) ?? [];
  }

  /** The pages whose name is `lead` and then this word without its Finnish ending. */
  #inflected(lead: string, { word, start, end }: Word, text: string): Bearer<P>[] {
    for (const stem of stemsOf(word)) {
      const bearers = this.#bearers.get(lead + stem);
      const isEveryday = !lead && EVERYDAY.test(text.slice(start, start + stem.length));
      if (bearers?.length && !isEveryday && isCaseOf(stem, text, start, end)) return bearers;
    }
    return [];
  }

  #recognise({ id, text, on, session }: Passage, linked: Set<Id>): Piece<P>[] {
    const words = wordsIn(text);
    const pieces: Piece<P>[] = [];
    let [done, read] = [0, 0];
    for (const [at, { start }] of words.entries()) {
      if (start < read) continue;
      let found: Bearer<P>[] = [];
      for (let last = at, lead = ''; words[last]; last++) {
        const next = words[last] as Word;
        if (last > at) lead += next.gap;
        const exact = this.#bearers.get(lead + next.word);
        const named = exact?.length ? exact : this.#inflected(lead, next, text);
        const bearers = named.filter((one) =>
          one.short ? standsAlone(one, text, start, next.end) : isMeant(one.page, text, start, next.end),
        );
        if (bearers.length > 0 && !EVERYDAY.test(text.slice(start, next.end))) [found, read] = [bearers, next.end];
        if (!exact) break;
        lead += next.word;
      }
      if (found.length === 0) continue;
      read += COLON_ENDING.exec(text.slice(read, read + 8))?.[0].length ?? 0;
      const likeliest =
        found.find(({ page }) => page.id === on) ??
        found.find(({ page }) => page.sessions.some((when) => when.id === session));
      const meant = [likeliest, ...found].find(
        (one) => one && !one.page.neverLinked?.includes(one.name) && !this.#edits[one.page.id]?.unlinked.includes(id),
      );
      if (!meant || meant.page.id === on || linked.has(meant.page.id)) continue;
      const { page, name } = meant;
      linked.add(page.id);
      pieces.push({ text: text.slice(done, start) }, { text: text.slice(start, read), page, name });
      done = read;
    }
    return [...pieces, { text: text.slice(done) }];
  }

  /** Two files of one name are told apart by their folder. */
  #wikiLinked(target: string): P | undefined {
    const name = linkedName(target);
    const inFolder = `${target.split('#')[0]?.split('/').at(-2)}/${name}`;
    return [target, inFolder, name].flatMap((one) => this.#bearers.get(keyOf(one)) ?? [])[0]?.page;
  }

  /** The whole text in pieces. A name links at its first mention, and not if its page is among the `linked`. */
  split(passage: Passage, linked = new Set<Id>()): Piece<P>[] {
    const { text, on } = passage;
    const pieces: Piece<P>[][] = [];
    let done = 0;
    for (const { 0: whole, 1: target = '', 2: words, index } of text.matchAll(WIKI_LINK)) {
      const page = this.#wikiLinked(target);
      pieces.push(this.#recognise({ ...passage, text: text.slice(done, index) }, linked));
      pieces.push([{ text: words || linkedName(target), target, page: page?.id === on ? undefined : page }]);
      if (page) linked.add(page.id);
      done = index + whole.length;
    }
    pieces.push(this.#recognise({ ...passage, text: text.slice(done) }, linked));
    return pieces.flat().filter((piece) => piece.text);
  }

  /** The pages that a passage links to, each once. */
  pagesIn(passage: Passage): P[] {
    return [...new Set(this.split(passage).flatMap(({ page }) => page ?? []))];
  }

  /** Those of the passages that link to one page. It reads only the ones that hold its name's letters. */
  mentioning<T extends Passage>(page: P, passages: readonly T[]): T[] {
    const needed = this.namesOf(page)
      .flatMap(spellings)
      .map((name) => wordsIn(name).map(({ word }) => bare(word)));
    return passages.filter((passage) => {
      const within = bare(passage.text);
      const might = needed.some((words) => words.every((word) => within.includes(word)));
      return might && this.pagesIn(passage).some(({ id }) => id === page.id);
    });
  }
}

const made = new WeakMap<World, Links>();

export function linksOf(world: World): Links {
  const links = made.get(world) ?? new Links(world.pages, world.state);
  made.set(world, links);
  return links;
}

/** The people's words on a page. */
export const passagesOn = ({ id, form, name, words, aim, story }: Page): (Passage & { on: Id })[] =>
  [
    { id, on: id, text: [form === 'note' ? name : '', words, aim].filter(Boolean).join('. ') },
    ...story.map((beat) => ({ id: beat.id, on: id, text: beat.words, session: beat.when?.id })),
  ].filter(({ text }) => text);

// The world as it is taken home. It is made from pages, recaps and the List alone, so nothing else can get into it.

import type { TableEvent } from '../../log/event.ts';
import type { Id } from '../../log/ids.ts';
import { SeatAdded, SeatRenamed } from '../../table/seats.ts';
import { NOTE_TOPICS, type TableState } from '../../table/state.ts';
import { type Linkable, Links, type Passage, passagesOn } from '../../table/world/links.ts';
import type { Page } from '../../table/world/page.ts';
import { locale, t } from '../../words/t.ts';

export interface Recap extends Passage {
  title: string;
  day: string;
}

export interface Contents {
  title: string;
  pages: Page[];
  recaps: Recap[];
  list: { character: Id; name: string; crossed: boolean }[];
}

export interface Book extends Contents {
  links: Links;
  byId: Map<Id, Page>;
  mentionsOf(page: Page): { pages: Page[]; recaps: Recap[] };
}

export function bookOf(contents: Contents, state: TableState): Book {
  const links = new Links(contents.pages, state.pages);
  const byName = new Intl.Collator(locale(), { numeric: true }).compare;
  const pages = NOTE_TOPICS.flatMap((topic) =>
    contents.pages
      .filter((page) => page.topic === topic)
      .sort((a, b) => +(a.form === 'jotting') - +(b.form === 'jotting') || byName(a.name, b.name)),
  );
  const byId = new Map(pages.map((page) => [page.id, page]));
  const passages = pages.flatMap(passagesOn);
  const mentionsOf: Book['mentionsOf'] = (page) => ({
    pages: [...new Set(links.mentioning(page, passages).flatMap(({ on }) => byId.get(on) ?? []))],
    recaps: links.mentioning(page, contents.recaps),
  });
  return { ...contents, pages, links, byId, mentionsOf };
}

/** Takes out every name that a seat has had, also where someone typed it. A character of the same name keeps it. */
export function withoutPlayers({ title, pages, recaps, list }: Contents, standing: readonly TableEvent[]): Contents {
  const seated = standing.flatMap((event) => (SeatAdded.is(event) || SeatRenamed.is(event) ? event.body.name : []));
  // A page from an earlier table names players who have no seat at this one.
  const seats = [...new Set([...seated, ...pages.flatMap(({ players }) => players)])].map((name): Linkable => {
    const aliases = /^\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}+)+$/u.test(name) ? name.split(' ') : [];
    return { id: '', form: 'note', name, aliases, sessions: [] };
  });
  const characters = pages.filter(({ form }) => form === 'character');
  const names = new Links([...characters.map((page) => ({ ...page, aliases: [], sessions: [] })), ...seats]);
  const isSeat = new Set<Linkable | undefined>(seats);
  const bill = (text: string): string => seats.reduce((left, { name }) => left.replaceAll(` (${name})`, ''), text);
  const hide = (text: string): string =>
    names
      .split({ id: '', text: bill(text) }, false)
      .map((piece) => (isSeat.has(piece.page) ? t('a player') : piece.text))
      .join('');
  const hideIn = <T extends { from?: string }>(when: T): T => ({ ...when, from: when.from && hide(when.from) });
  return {
    title: hide(title),
    recaps: recaps.map((recap) => ({ ...recap, title: hide(recap.title), text: hide(recap.text) })),
    list: list.map((line) => ({ ...line, name: hide(line.name) })),
    pages: pages.map((page) => ({
      ...page,
      ...{ name: hide(page.name), words: hide(page.words), part: hide(page.part), aim: hide(page.aim) },
      aliases: page.aliases.filter((alias) => hide(alias) === alias),
      traits: page.traits.map(hide),
      players: [],
      sessions: page.sessions.map(hideIn),
      story: page.story.map((moment) => ({
        ...moment,
        ...{ words: hide(moment.words), was: moment.was && hide(moment.was), names: moment.names?.map(hide) },
        when: moment.when && hideIn(moment.when),
      })),
    })),
  };
}

// The world as it is taken home. It is made from pages, recaps and the List alone, so nothing else can get into it.

import type { Id } from '../../log/ids.ts';
import type { GameRules } from '../../table/game.ts';
import { noteTitle } from '../../table/note-title.ts';
import { NOTE_TOPICS, type TableState } from '../../table/state.ts';
import { Links, passagesOn } from '../../table/world/links.ts';
import type { Page, When } from '../../table/world/page.ts';
import { pagesOf } from '../../table/world/pages.ts';
import { locale } from '../../words/t.ts';
import { nameOf, wording } from '../context/names.ts';
import { tableName } from '../kit/table-name.ts';
import type { Edit } from '../publish/mentions.ts';
import { withoutPlayers } from '../publish/without-players.ts';
import { type Recap, recapsOf } from './recaps.ts';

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

export function contentsOf(named: TableState, rules: GameRules, namesPlayers: boolean): Contents {
  const state = namesPlayers ? named : withoutPlayers(named);
  return {
    title: tableName(state.name),
    pages: pagesOf(state, rules, wording).map((page) => (namesPlayers ? page : { ...page, players: [] })),
    list: (rules.list?.(state) ?? []).map((entry) => ({ ...entry, name: nameOf(state, entry.character) })),
    recaps: [...recapsOf(state, rules, namesPlayers)],
  };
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
  const [onPages, inRecaps] = [links.mentions(pages.flatMap(passagesOn)), links.mentions(contents.recaps)];
  const mentionsOf: Book['mentionsOf'] = ({ id }) => ({
    pages: [...new Set(onPages.get(id)?.flatMap(({ on }) => byId.get(on) ?? []))],
    recaps: inRecaps.get(id) ?? [],
  });
  return { ...contents, pages, links, byId, mentionsOf };
}

/** Puts all that people may have typed through `edit`. */
export function editContents({ title, pages, recaps, list }: Contents, edit: Edit): Contents {
  const editIn = (when: When): When => ({ ...when, from: when.from && edit(when.from) });
  const editPage = (page: Page): Page => {
    const words = edit(page.words);
    // A jotting goes by its first words.
    const isJotting = page.form === 'jotting';
    return {
      ...page,
      name: isJotting ? noteTitle({ topic: page.topic, title: '', text: words, removed: false }) : edit(page.name),
      ...{ words, part: edit(page.part), aim: edit(page.aim) },
      aliases: page.aliases.map(edit),
      traits: page.traits.map(edit),
      sessions: page.sessions.map(editIn),
      story: page.story.map((moment) => ({
        ...moment,
        ...{ words: edit(moment.words), was: moment.was && edit(moment.was), names: moment.names?.map(edit) },
        when: moment.when && editIn(moment.when),
      })),
    };
  };
  return {
    title: edit(title),
    pages: pages.map(editPage),
    recaps: recaps.map((recap) => ({ ...recap, title: edit(recap.title), text: edit(recap.text) })),
    list: list.map((line) => ({ ...line, name: edit(line.name) })),
  };
}

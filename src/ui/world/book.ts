// The world as it is taken home. It is made from pages, recaps, their pictures and the List alone, so nothing else can get into it.

import type { Id } from '../../log/ids.ts';
import type { Look } from '../../table/faces/face.ts';
import type { GameRules } from '../../table/game.ts';
import { noteTitle } from '../../table/note-title.ts';
import { NOTE_TOPICS, type TableState } from '../../table/state.ts';
import { allTies, type Thinned, thinned } from '../../table/story/ties.ts';
import { Links, passagesOn } from '../../table/world/links.ts';
import { type Page, pageLook, type When } from '../../table/world/page.ts';
import { pagesOf } from '../../table/world/pages.ts';
import { locale, t } from '../../words/t.ts';
import { nameOf, wording } from '../context/names.ts';
import { gather } from '../kit/gather.ts';
import { tableName } from '../kit/table-name.ts';
import { editRecap } from '../night/book-parts.ts';
import { bytesOn, type Plate, platesOf, type ReadPicture } from '../pictures/plates.ts';
import type { Edit } from '../publish/mentions.ts';
import type { Pace } from '../publish/pace.ts';
import { withoutPlayers } from '../publish/without-players.ts';
import { type Recap, recapsOf } from './recaps.ts';

export interface Contents {
  title: string;
  pages: Page[];
  recaps: Recap[];
  web: Thinned;
  plates: Plate[];
  list: { character: Id; name: string; crossed: boolean }[];
}

export interface Book extends Contents {
  links: Links;
  byId: Map<Id, Page>;
  /** JPEGs, by the page or plate that they are on. */
  pictures: Map<Id, Uint8Array>;
  mentionsOf(page: Page): { pages: Page[]; recaps: Recap[] };
  lookOf(page: Page): Look;
  /** The passages in which its link was dismissed. */
  unlinkedOf(page: Page): Id[];
}

export async function contentsOf(named: TableState, rules: GameRules, namesPlayers: boolean): Promise<Contents> {
  const state = namesPlayers ? named : withoutPlayers(named);
  return {
    title: tableName(state.name),
    pages: pagesOf(state, rules, wording).map((page) => (namesPlayers ? page : { ...page, players: [] })),
    list: (rules.list?.(state) ?? []).map((entry) => ({ ...entry, name: nameOf(state, entry.character) })),
    web: thinned(allTies(state, rules)),
    plates: platesOf(state),
    recaps: await gather(recapsOf(state, rules, namesPlayers)),
  };
}

export async function bookOf(contents: Contents, state: TableState, pace: Pace, read: ReadPicture): Promise<Book> {
  const links = new Links(contents.pages, state);
  const byName = new Intl.Collator(locale(), { numeric: true }).compare;
  const pages = NOTE_TOPICS.flatMap((topic) =>
    contents.pages
      .filter((page) => page.topic === topic)
      .sort((a, b) => +(a.form === 'jotting') - +(b.form === 'jotting') || byName(a.name, b.name)),
  );
  const byId = new Map(pages.map((page) => [page.id, page]));
  const mentions = new Map(pages.map(({ id }) => [id, { pages: [] as Page[], recaps: [] as Recap[] }]));
  await pace(t('Linking'), pages, (page) => {
    const linked = new Set(passagesOn(page).flatMap((passage) => links.pagesIn(passage)));
    for (const { id } of linked) mentions.get(id)?.pages.push(page);
  });
  await pace(t('Linking'), contents.recaps, (recap) => {
    for (const { id } of links.pagesIn(recap)) mentions.get(id)?.recaps.push(recap);
  });
  const looks = new Map(await pace(t('Linking'), pages, (page) => [page.id, pageLook(state, page)] as const));
  const pictures = await bytesOn(state, [...byId.keys(), ...contents.plates.map(({ on }) => on)], read);
  return {
    ...{ ...contents, pages, links, byId, pictures },
    mentionsOf: ({ id }) => mentions.get(id) ?? { pages: [], recaps: [] },
    lookOf: (page) => looks.get(page.id) ?? pageLook(state, page),
    unlinkedOf: ({ id }) => state.pages[id]?.unlinked ?? [],
  };
}

/** Puts all that people may have typed through `edit`. */
export async function editContents(
  { title, pages, recaps, plates, web, list }: Contents,
  edit: Edit,
  pace: Pace,
): Promise<Contents> {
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
      neverLinked: page.neverLinked?.map(edit),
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
    pages: await pace(t('Reading'), pages, editPage),
    recaps: await pace(t('Reading'), recaps, (recap) => editRecap(recap, edit)),
    web,
    plates: plates.map((plate) => ({ ...plate, caption: edit(plate.caption) })),
    list: list.map((line) => ({ ...line, name: edit(line.name) })),
  };
}

// What the picture of a night says. It is plain data, so that all of it can go through ui/publish.
import type { Id } from '../../log/ids.ts';
import type { GameRules } from '../../table/game.ts';
import type { Session, TableState } from '../../table/state.ts';
import { isLatest, returningAfter } from '../../table/story/night.ts';
import { storyOf } from '../../table/story/story.ts';
import { dotted } from '../../words/t.ts';
import { nameOf, sessionTitle, wording } from '../context/names.ts';
import { dayOf } from '../history/dates.ts';
import { tableName } from '../kit/table-name.ts';
import type { Edit } from '../publish/mentions.ts';
import { withoutPlayers } from '../publish/without-players.ts';
import { type Entry, editedRecap, editSections, type Section, sectionsOf, textOf } from '../story/recap.ts';
import { closeCallOf, type Hand } from './close-call.ts';
import { nextDateLine, returningTitle } from './returning.ts';

export interface Billed {
  id: Id;
  name: string;
  note?: string;
}

export interface Poster {
  title: string;
  subtitle: string;
  cast: Billed[];
  /** One or the other. */
  sections: Section[];
  written: string;
  hands: Hand[];
  /** Empty for an old session after which nobody came back. */
  ending: string;
  returning: Billed[];
  next: string;
}

const MOST: Partial<Record<Section['name'], number>> = { epilogues: 8, scenes: 6, bargains: 4, results: 6, out: 8 };
const MOST_OTHERS = 3;
const MOST_PICTURES = 2;
const MOST_FACES = 10;
/** With fewer of people's own lines than this, there is room for the bare results and the aims. */
const SPARSE = 6;

/** Scenes by name and people's own words first, and then the latest. */
function fewest(entries: Entry[], most: number): Entry[] {
  const pictured = entries.filter(({ pictured }) => pictured).slice(-MOST_PICTURES);
  const rank = (entry: Entry): number => +(entry.kind === 'scene' || pictured.includes(entry)) + +(entry.words !== '');
  const kept = entries.toSorted((a, b) => rank(a) - rank(b)).slice(-most);
  return entries
    .filter((entry) => kept.includes(entry))
    .map((entry) => (pictured.includes(entry) ? entry : { ...entry, pictured: undefined }));
}

function fitted(sections: Section[]): Section[] {
  const told = sections.flatMap(({ name, entries }) => (name === 'cast' ? [] : entries.filter(({ words }) => words)));
  return sections
    .filter(({ name }) => told.length < SPARSE || (name !== 'results' && name !== 'cast'))
    .map((section) => {
      const { name, entries } = section;
      const aims = entries.flatMap((entry) => (entry.words ? { ...entry, notes: [] } : []));
      return {
        ...section,
        entries: name === 'cast' ? aims.slice(0, MOST_FACES) : fewest(entries, MOST[name] ?? MOST_OTHERS),
      };
    })
    .filter(({ entries }) => entries.length > 0);
}

/** With one line fewer in its longest section. Every epilogue stays, and so does a line of each section. */
export function shortened(poster: Poster): Poster | null {
  const [longest] = poster.sections
    .filter(({ name, entries }) => entries.length > 1 && !['epilogues', 'out'].includes(name))
    .sort((a, b) => b.entries.length - a.entries.length);
  if (!longest) return null;
  const shorter = { ...longest, entries: fewest(longest.entries, longest.entries.length - 1) };
  return { ...poster, sections: poster.sections.map((section) => (section === longest ? shorter : section)) };
}

export interface Sharing {
  state: TableState;
  game: GameRules;
  session: Session;
  namesPlayers: boolean;
  now: number;
}

function partsOf({ game, session, namesPlayers, now, ...given }: Sharing, edit: Edit) {
  const state = namesPlayers ? given.state : withoutPlayers(given.state);
  const story = storyOf(state, game, session.id, wording);
  const isDue = isLatest(state, session.id);
  const returning = returningAfter(state, game, story).map((id) => ({ id, name: edit(nameOf(state, id)) }));
  const scenario = state.runs[session.id]?.title;
  return {
    state,
    story,
    returning,
    title: edit(scenario || tableName(state.name)),
    subtitle: dotted(edit(scenario ? tableName(state.name) : sessionTitle(session)), dayOf(session.started)),
    ending: isDue || returning.length > 0 ? returningTitle(returning.length, isDue) : '',
    next: isDue ? nextDateLine(state, now) : '',
  };
}

export function posterOf(sharing: Sharing, edit: Edit): Poster {
  const { game, namesPlayers } = sharing;
  const { state, story, returning, ...words } = partsOf(sharing, edit);
  const all = sectionsOf(state, game, story, namesPlayers);
  const written = editedRecap(state, story.stage);
  const entriesOf = (...names: Section['name'][]): Entry[] =>
    all.find(({ name }) => names.includes(name))?.entries ?? [];
  const sections = written ? [] : fitted(all);
  const closest = entriesOf('roll', 'auction')[0]?.id ?? '';
  return {
    ...words,
    returning: returning.slice(0, MOST_FACES),
    cast: entriesOf('cast')
      .filter(({ faces }) => faces.length > 0)
      .slice(0, MOST_FACES)
      .map(({ id, label, notes }) => ({ id, name: edit(label), note: notes[0] })),
    sections: editSections(sections, edit),
    written: edit(written),
    hands: closeCallOf(state, game, story, closest).map((hand) => ({ ...hand, name: edit(hand.name) })),
  };
}

/** The whole recap, ending as the picture does. */
export function nightText(sharing: Sharing, edit: Edit): { title: string; text: string } {
  const { state, story, title, subtitle, ending, returning, next } = partsOf(sharing, edit);
  const closing = [ending, ...returning.map(({ name }) => name), next].filter(Boolean).join('\n');
  const recap =
    edit(editedRecap(state, story.stage)) ||
    textOf(editSections(sectionsOf(state, sharing.game, story, sharing.namesPlayers), edit));
  return { title, text: [subtitle, recap, closing].filter(Boolean).join('\n\n') };
}

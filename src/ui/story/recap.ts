// A session's recap: the table's own words under the app's labels. The screen, the text, the picture and the book all set this.
import type { Id } from '../../log/ids.ts';
import { endingOf } from '../../table/ending/ending.ts';
import type { GameRules } from '../../table/game.ts';
import { pictureOn, shownOn } from '../../table/pictures/picture.ts';
import type { TableState } from '../../table/state.ts';
import { isContest } from '../../table/story/moment.ts';
import { closestIn, revealsIn } from '../../table/story/night.ts';
import type { Moment, Story } from '../../table/story/story.ts';
import { dotted, isolated, joined, t, translate } from '../../words/t.ts';
import { seatName } from '../context/names.ts';
import { captionOf, markText, quoted, resultOf } from './sentences.ts';

/** One line of a recap. */
export interface Entry extends Pick<Moment, 'id' | 'time'> {
  kind: Moment['kind'] | 'role';
  /** Whose it is: the speaker, or the winners. */
  faces: Id[];
  /** The losers. */
  against?: Id[];
  /** A name, or the app's label. */
  label: string;
  /** As they were typed. */
  words: string;
  /** What came of it. */
  notes: string[];
  /** The scene, note or handout whose picture goes with it. */
  pictured?: Id;
}

const sectionTitles = () => ({
  epilogues: t('Epilogues'),
  scenes: t('Scenes'),
  reveals: t('Revealed'),
  bargains: t('Bargains'),
  costs: t('What it cost'),
  out: t('Went out'),
  roll: t('The closest roll'),
  auction: t('The closest auction'),
  results: t('Won and lost'),
  facts: t('Now known'),
  cast: t('The cast'),
});

/** An edit usually keeps them. */
export const isSectionTitle = (line: string): boolean => Object.values(sectionTitles()).includes(line);

export interface Section {
  name: keyof ReturnType<typeof sectionTitles>;
  title: string;
  entries: Entry[];
}

const nameIn = ({ who, names, unnamed }: Moment, at: number): string =>
  unnamed.includes(who[at] ?? '') ? '' : (names[at] ?? '');

function entryOf(moment: Moment, more?: Partial<Entry>): Entry {
  const { id, time, kind, who, words } = moment;
  return { id, time, kind, faces: who.slice(0, 1), label: nameIn(moment, 0), words, notes: [], ...more };
}

/** Its stakes or each attempt, with the winner's last. With neither, the result is the label. */
function contestEntries(moment: Moment): Entry[] {
  const { who, words, attempts = [], winners = 0, losers = 0 } = moment;
  const sides = winners > 0 ? { faces: who.slice(0, winners), against: who.slice(winners, winners + losers) } : {};
  const tried = attempts.flatMap((words, at) =>
    words ? entryOf(moment, { faces: who.slice(at, at + 1), label: nameIn(moment, at), words }) : [],
  );
  const result = resultOf(moment);
  const [last, ...before] = tried;
  if (last) return [...before, { ...last, notes: [result] }];
  return [entryOf(moment, { faces: who, ...sides, label: words ? '' : result, notes: words ? [result] : [] })];
}

function changeNote({ was, words: trait }: Moment): string {
  if (was && trait) return `${quoted(was)} → ${quoted(trait)}`;
  return trait ? t('gained “{trait}”', { trait }) : t('lost “{trait}”', { trait: was });
}

function bargainEntry(moment: Moment, changes: Map<Id, Moment>): Entry | [] {
  const { id, kind, who, words, harm } = moment;
  const [name, change] = [nameIn(moment, 1), changes.get(id)];
  const cost = change ? [changeNote(change)] : harm ? [t('took {harm} harm', { harm })] : [];
  const answers = name
    ? [t('{name} accepted', { name }), t('{name} refused', { name })]
    : [t('Accepted'), t('Refused')];
  const answer = answers[+(kind === 'refused')] ?? '';
  if (words) return entryOf(moment, { notes: [answer, ...cost] });
  const label = nameIn(moment, 0) ? captionOf(moment) : answer;
  return name && cost.length > 0 ? entryOf(moment, { faces: who.slice(1), label, notes: cost }) : [];
}

/** The same result, however often. */
function tallied(entries: Entry[]): Entry[] {
  const same = new Map<string, [Entry, number]>();
  for (const entry of entries) same.set(entry.label, [entry, (same.get(entry.label)?.[1] ?? 0) + 1]);
  return [...same.values()].map(([entry, n]) => (n > 1 ? { ...entry, label: `${entry.label}\u00a0×${n}` } : entry));
}

function castEntries(state: TableState, { stage, cast, gms }: Story, namesPlayers: boolean): Entry[] {
  const role = { kind: 'role' as const, time: 0, faces: [], words: '', notes: [] };
  const roles = cast
    .filter(({ isUnnamed }) => !isUnnamed)
    .sort((a, b) => +a.isGms - +b.isGms)
    .map(({ character: id, name, aim, seat, isGms }) => {
      const notes = namesPlayers && !isGms ? [t('played by {name}', { name: seatName(state, seat) })] : [];
      return { ...role, id, faces: [id], label: name, words: aim, notes };
    });
  if (!namesPlayers || gms.length === 0 || roles.length === 0) return roles;
  return [
    ...roles,
    { ...role, id: stage, label: t('Run by {names}', { names: gms.map((gm) => seatName(state, gm)) }) },
  ];
}

/** Gives scenes and reveals their pictures. Whatever else the table was shown takes its place among the scenes. */
function illustrated(
  state: TableState,
  { stage, moments }: Story,
  told: Entry[],
  reveals: Entry[],
): [Entry[], Entry[]] {
  const pages = new Map(moments.map(({ id, page }) => [id, page]));
  const withPicture = (entry: Entry): Entry => {
    const on = pages.get(entry.id) ?? entry.id;
    return pictureOn(state, on) ? { ...entry, pictured: on } : entry;
  };
  const [scenes, revealed] = [told.map(withPicture), reveals.map(withPicture)];
  const seen = new Set([...scenes, ...revealed].map(({ pictured }) => pictured));
  for (const { id, time, on, caption } of shownOn(state, stage)) {
    if (seen.has(on) || state.characters[on] || state.notes[on]?.value.removed || !pictureOn(state, on)) continue;
    seen.add(on);
    scenes.push({ id, time, kind: 'line', faces: [], label: '', words: caption, notes: [], pictured: on });
  }
  return [scenes.sort((a, b) => a.time - b.time), revealed];
}

/** Those that have anything in them. */
export function sectionsOf(state: TableState, game: GameRules, story: Story, namesPlayers = true): Section[] {
  const { moments } = story;
  const ofKind = (...kinds: Moment['kind'][]): Moment[] => moments.filter(({ kind }) => kinds.includes(kind));
  const changes = new Map(ofKind('trait').map((moment) => [moment.id, moment]));
  const closest = closestIn(state, game, story);
  const played = ofKind('situation', 'scene', 'line', 'twist', 'conflict', 'auction').filter((one) => one !== closest);
  // A result that nobody put into words is a note under its scene.
  const bare = played.filter(
    ({ winners, words, attempts }) => winners !== undefined && !words && !attempts?.some(Boolean),
  );
  const resultsIn = (scene: Id | null): Entry[] =>
    tallied(bare.filter((one) => one.scene === scene).flatMap(contestEntries));
  const told = played.flatMap((moment) => {
    if (isContest(moment)) return contestEntries(moment).filter(({ words }) => words);
    const notes = moment.kind === 'scene' ? resultsIn(moment.id).map(({ label }) => label) : [];
    const twist = moment.kind === 'twist' && { label: t('A twist'), words: translate(moment.words) };
    return entryOf(moment, { faces: [], label: '', notes, ...twist });
  });
  const [scenes, reveals] = illustrated(
    state,
    story,
    told,
    revealsIn(story).map((moment) => entryOf(moment)),
  );
  const entries: Record<Section['name'], Entry[]> = {
    epilogues: ofKind('epilogue').map((moment) => entryOf(moment)),
    scenes,
    reveals,
    bargains: ofKind('accepted', 'refused').flatMap((moment) => bargainEntry(moment, changes)),
    costs: ofKind('sacrificed', 'mark').map((moment) => {
      const notes = [moment.kind === 'mark' ? t('A consequence') : t('Sacrificed')];
      return entryOf(moment, { words: markText(moment.words), notes });
    }),
    out: ofKind('out').flatMap((moment) => (nameIn(moment, 0) ? entryOf(moment) : [])),
    roll: closest?.kind === 'conflict' ? contestEntries(closest) : [],
    auction: closest?.kind === 'auction' ? contestEntries(closest) : [],
    results: resultsIn(null),
    facts: ofKind('fact').map((moment) => entryOf(moment)),
    cast: castEntries(state, story, namesPlayers),
  };
  return Object.entries(sectionTitles())
    .map(([name, title]) => ({ name, title, entries: entries[name as Section['name']] }) as Section)
    .filter(({ entries }) => entries.length > 0);
}

/** With all that people may have typed put through `edit`. */
export const editSections = (sections: readonly Section[], edit: (text: string) => string): Section[] =>
  sections.map((section) => ({
    ...section,
    entries: section.entries.map((entry) => ({
      ...entry,
      label: edit(entry.label),
      words: edit(entry.words),
      notes: entry.notes.map((note) => edit(note)),
    })),
  }));

/** Said by someone in the story, and so between quotation marks. */
export const isQuoted = ({ kind }: Entry): boolean =>
  ['epilogue', 'accepted', 'refused', 'auction', 'sacrificed', 'mark', 'reveal'].includes(kind);

function lineOf(entry: Entry): string {
  const { kind, label, words, notes } = entry;
  if (kind === 'scene') return [`— ${isolated(words)} —`, ...notes].join('\n');
  const [name, said] = [isolated(label), words && (isQuoted(entry) ? quoted(words) : isolated(words))];
  return dotted(joined([name, said], ': '), ...notes);
}

/** A paragraph to a section. */
export const textOf = (sections: readonly Section[]): string =>
  sections.map(({ title, entries }) => [title, ...entries.map(lineOf).filter(Boolean)].join('\n')).join('\n\n');

/** Empty unless someone has put the recap in their own words. */
export const editedRecap = (state: TableState, session: Id): string => endingOf(state, session).recap?.value ?? '';

/** As text. Empty if nothing is known of the session. */
export const recapOf = (state: TableState, game: GameRules, story: Story, namesPlayers = true): string =>
  editedRecap(state, story.stage) || textOf(sectionsOf(state, game, story, namesPlayers));

// A story in three lines.
import type { Id } from '../../log/ids.ts';
import type { GameRules } from '../../table/game.ts';
import type { TableState } from '../../table/state.ts';
import { returningAfter } from '../../table/story/night.ts';
import { type Story, storyOf } from '../../table/story/story.ts';
import { wording } from '../context/names.ts';
import { type Entry, editedRecap, sectionsOf } from './recap.ts';
import { captionOf } from './sentences.ts';

const LINES = 3;
const SESSIONS_READ = 3;

type Kinds = readonly Entry['kind'][];
const BEATS: Kinds = ['line', 'twist', 'conflict', 'auction', 'accepted', 'refused'];

/** Each takes the latest of its first three groups that the story has. */
const ENDING: Kinds[] = [BEATS, ['reveal'], ['epilogue'], ['out'], ['fact']];
const TONIGHT: Kinds[] = [BEATS, ['reveal'], ['situation'], ['scene'], ['out']];
const WORLD: Kinds[] = [['fact'], ['reveal'], BEATS, ['epilogue']];

const plainEntry = (id: Id, words: string, more?: Partial<Entry>): Entry => {
  return { id, time: 0, kind: 'line', faces: [], label: '', words, notes: [], ...more };
};

/** Oldest first, and the epilogues of the `returning` after the others. Of a recap that was edited, only what the edit kept. */
function entriesOf(state: TableState, game: GameRules, story: Story, returning: readonly Id[] = []): Entry[] {
  // What is written at the ending follows the play, in whatever order it was typed.
  const rank = ({ kind, faces }: Entry): number =>
    kind === 'epilogue' ? 1 + +returning.includes(faces[0] ?? '') : 3 * +(kind === 'fact');
  const all = sectionsOf(state, game, story)
    .filter(({ name }) => name !== 'cast')
    .flatMap(({ name, title, entries }) =>
      // Here there is no heading to say so.
      ['reveals', 'out', 'facts'].includes(name) ? entries.map((entry) => ({ ...entry, notes: [title] })) : entries,
    )
    .filter(({ words, label }) => words || label)
    .sort((a, b) => rank(a) - rank(b) || a.time - b.time || 0);
  const edited = editedRecap(state, story.stage);
  if (!edited) return all;
  const kept = all.filter(({ words }) => words && edited.includes(words));
  const lines = edited.split('\n').filter((line) => line.trim());
  return kept.length >= LINES ? kept : lines.map((line) => plainEntry(story.stage, line));
}

/** What a table that was sent out, or a new age, knows of the time before it. */
function inherited({ pages, notes }: TableState): Entry[] {
  const told = Object.values(pages).flatMap(({ past }) => {
    const moment = past?.story.findLast(({ kind, words }) => words && (kind === 'epilogue' || kind === 'accepted'));
    if (!past || !moment) return [];
    const { id, kind, words, when } = moment;
    const label = captionOf(moment) || past.name;
    return plainEntry(id, words, { kind, label, faces: [past.id], time: when?.number ?? 0 });
  });
  const facts = Object.values(notes).flatMap(({ id, value: { topic, title, text, removed } }) =>
    pages[id]?.past && topic === 'lore' && !title && !removed ? plainEntry(id, text, { kind: 'fact' }) : [],
  );
  return [...new Map(told.map((entry) => [entry.id, entry])).values()].sort((a, b) => a.time - b.time).concat(facts);
}

/** In the order given. People's words go before bare results. */
function pick(entries: readonly Entry[], groups: readonly Kinds[]): Entry[] {
  const telling = entries.filter(({ kind, words }) => words || kind === 'out');
  const firsts = groups.flatMap((kinds) => telling.findLast(({ kind }) => kinds.includes(kind)) ?? []);
  const picked = [...new Set([...firsts, ...telling.toReversed(), ...entries.toReversed()])].slice(0, LINES);
  return entries.filter((entry) => picked.includes(entry));
}

/** Where a session left off. `besides` is a character whose epilogue is shown already. */
export const cliffhangerOf = (state: TableState, game: GameRules, story: Story, besides?: Id): Entry[] =>
  pick(
    entriesOf(state, game, story, returningAfter(state, game, story)).filter(
      ({ kind, faces }) => kind !== 'epilogue' || faces[0] !== besides,
    ),
    ENDING,
  );

/** For someone who has just sat down: the running session, and of the time before it as much as there is room for. */
export function catchUpOf(state: TableState, game: GameRules, running?: Id): Entry[] {
  const read = (stage: Id): Entry[] => entriesOf(state, game, storyOf(state, game, stage, wording));
  const tonight = running ? pick(read(running), TONIGHT) : [];
  if (tonight.length === LINES) return tonight;
  const sessions = Object.values(state.sessions).filter(({ ended }) => ended);
  const lately = sessions.slice(-SESSIONS_READ).flatMap(({ id }) => read(id));
  const earlier = pick(lately.length < LINES ? [...inherited(state), ...lately] : lately, WORLD);
  return [...earlier, ...tonight].slice(-LINES);
}

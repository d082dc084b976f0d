// Finds where typed words may name a player. It changes only those that someone has chosen.

import type { Id } from '../../log/ids.ts';
import type { History } from '../../log/log.ts';
import { plain } from '../../log/text.ts';
import { SeatAdded, SeatRenamed } from '../../table/seats.ts';
import type { TableState } from '../../table/state.ts';
import { seatName } from '../context/names.ts';
import { casesOf } from './name-forms.ts';
import { withoutPlayers } from './without-players.ts';

/** A name in its passage. The same passage is one mention wherever it stands. */
export interface Mention {
  key: string;
  before: string;
  name: string;
  after: string;
  replacement: string;
}

/** Every text that people may have typed goes through this on its way into a file. */
export type Edit = (text: string) => string;

interface Match {
  start: number;
  end: number;
  /** Null for someone with no seat here, and for a name that two have had. */
  seat: Id | null;
  ending: string;
}

const UNSPACED = '\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}\\p{sc=Hang}\\p{sc=Thai}';
const WORD = new RegExp(`(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`, 'gu');
/** These are looked for anywhere, since no space sets them off. */
const RUN = new RegExp(`[${UNSPACED}]+|\\p{Extended_Pictographic}`, 'gu');
const NO_NAME = /^(\d+|[ais]|the|of|and|ja|gm|st|pj|tk|player|pelaaja)$/;
/** The dot of "K.", where it does not end the sentence too. */
const INITIALS_DOT = /^.\.(['’,]| \p{Ll})/u;
const SENTENCE_END = /[.!?…](?=[\s”]|$)|[\n;“”]/;
/** How much of a long sentence is shown on each side. */
const CONTEXT = 60;

/** Every name that a seat has had, and those of an earlier table's players. */
function playersOf({ standing, state }: History<TableState>): [name: string, seat: Id | null][] {
  const seated = standing.flatMap((event): [string, Id][] => {
    if (SeatRenamed.is(event)) return [[event.body.name, event.body.seat]];
    return SeatAdded.is(event) ? [[event.body.name, event.makes]] : [];
  });
  const earlier = [
    ...Object.values(state.pages).flatMap(({ past }) => past?.players ?? []),
    ...Object.values(state.characters).flatMap(({ leftBy }) => leftBy ?? []),
  ].filter((name) => name !== 'Someone' && !seated.some(([had]) => had === name));
  return [...seated, ...earlier.map((name): [string, null] => [name, null])];
}

function matcherOf(players: [name: string, seat: Id | null][]): (text: string) => Match[] {
  const forms = new Map<string, Pick<Match, 'seat' | 'ending'>>();
  const runs = new Map<string, Id | null>();
  /** "ben k": an initial is no name alone, but belongs to the one before it. */
  const pairs = new Set<string>();
  const learn = (form: string, seat: Id | null, ending: string): unknown =>
    forms.set(form, { ending, seat: forms.has(form) && forms.get(form)?.seat !== seat ? null : seat });
  for (const [name, seat] of players) {
    const words: string[] = plain(name).match(WORD) ?? [];
    for (const [at, word] of words.entries()) {
      pairs.add(`${words[at - 1]} ${word}`);
      if (NO_NAME.test(word) || (at > 0 && word.length === 1)) continue;
      learn(word, seat, '');
      if (word.length > 1) for (const [form, ending] of casesOf(word)) learn(form, seat, ending);
    }
    for (const run of name.match(RUN) ?? []) runs.set(run, seat);
  }

  return (text) => {
    const found: Match[] = [];
    let previous = '';
    for (const { 0: written, index: start } of text.matchAll(WORD)) {
      const [word, last, end] = [plain(written), found.at(-1), start + written.length];
      const form = forms.get(word);
      const follows = last && /^[ -]$/.test(text.slice(last.end, start));
      if (follows && (pairs.has(`${previous} ${word}`) || (form?.seat && form.seat === last.seat)))
        Object.assign(last, { end: end + +INITIALS_DOT.test(text.slice(start, end + 3)), ending: form?.ending ?? '' });
      // With a small letter, a lone "a" makes other words: "ainoa".
      else if (form && !(form.ending === 'a' && /^\p{Ll}/u.test(written))) found.push({ start, end, ...form });
      previous = word;
    }
    for (const [run, seat] of runs)
      for (const start of placesOf(run, text)) found.push({ start, end: start + run.length, seat, ending: '' });
    return found
      .sort((a, b) => a.start - b.start || b.end - a.end)
      .filter(({ start }, at) => found.slice(0, at).every(({ end }) => end <= start));
  };
}

function* placesOf(part: string, text: string): Generator<number> {
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) yield at;
}

/** Gives an `Edit` that asks `isChosen` about each mention, and leaves the rest of the text as it is. */
export function editor(history: History<TableState>, isChosen: (mention: Mention) => boolean): Edit {
  const { characters, notes } = history.state;
  const numbered = withoutPlayers(history.state);
  const matchesIn = matcherOf(playersOf(history));
  // A character's name or a note's title is one passage, so that it reads the same everywhere.
  const titles = [
    ...Object.values(characters).map(({ name }) => name.value),
    ...Object.values(notes).map(({ value }) => value.title),
  ]
    .filter((title) => matchesIn(title).length > 0)
    .sort((a, b) => b.length - a.length);

  const around = (text: string, { start, end }: Match): [before: string, after: string] => {
    for (const title of titles.filter(({ length }) => length > end - start))
      for (const at of placesOf(title, text))
        if (at <= start && end <= at + title.length) return [text.slice(at, start), text.slice(end, at + title.length)];
    const before = text.slice(0, start).split(SENTENCE_END).at(-1) ?? '';
    const after = text.slice(end).split(SENTENCE_END)[0] ?? '';
    return [
      before.length > CONTEXT ? before.slice(-CONTEXT).replace(/^\S* |^/, '…') : before.trimStart(),
      after.length > CONTEXT ? after.slice(0, CONTEXT).replace(/ \S*$|$/, '…') : after,
    ];
  };

  return (text) => {
    let [edited, done] = ['', 0];
    for (const match of matchesIn(text)) {
      const { start, end, seat, ending } = match;
      const [[before, after], name] = [around(text, match), text.slice(start, end)];
      // Finnish puts an ending on a number after a colon.
      const replacement = seatName(numbered, seat) + (seat && ending ? `:${ending}` : '');
      if (!isChosen({ key: [before, name, after].join('\n'), before, name, after, replacement })) continue;
      edited += text.slice(done, start) + replacement;
      done = end;
    }
    return edited + text.slice(done);
  };
}

/** The mentions in all that `write` puts through its `Edit`, each once. */
export async function mentionsIn(history: History<TableState>, write: (edit: Edit) => unknown): Promise<Mention[]> {
  const found = new Map<string, Mention>();
  await write(editor(history, (mention) => !found.set(mention.key, mention)));
  return [...found.values()];
}

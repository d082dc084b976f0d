import type { Id } from '../../log/ids.ts';
import { plain } from '../../log/text.ts';
import { type Character, traitsOf } from '../character/record.ts';
import type { GameRules } from '../game.ts';
import { noteTitle } from '../note-title.ts';
import type { TableState } from '../state.ts';
import { isContest, PAGE_KINDS } from '../story/moment.ts';
import { type Moment, storiesOf, traitLine, type Wording } from '../story/story.ts';
import type { Page, PageMoment, When } from './page.ts';

/** What the table's stories hold of one character. */
interface Life {
  sessions: Set<Id>;
  met: Set<Id>;
  moments: { time: number; told: PageMoment }[];
  /** When it first came into play. Until then its sheet was still being written. */
  since: number;
}

function whenOf(state: TableState, stage: Id): When | undefined {
  const session = state.sessions[stage];
  return session && { id: session.id, number: session.number, ...(session.from && { from: session.from }) };
}

function onPage({ id, kind, who, names, words, was, attempts }: Moment, at: number, when?: When): PageMoment | null {
  const pageKind = PAGE_KINDS.find((one) => one === kind);
  if (!pageKind) return null;
  const other = who.find((character) => character !== who[at]);
  return {
    ...{ id, kind: pageKind, words: attempts?.[at] ?? words },
    ...(when && { when }),
    ...(was !== undefined && { was }),
    ...((other || kind === 'auction') && { names }),
    ...(other && { other }),
  };
}

function livesOf(state: TableState, game: GameRules, wording: Wording): (character: Id) => Life {
  const lives = new Map<Id, Life>();
  const lifeOf = (id: Id): Life =>
    lives.get(id) ??
    (lives.set(id, { sessions: new Set(), met: new Set(), moments: [], since: Infinity }).get(id) as Life);
  for (const { stage, end, cast, moments } of storiesOf(state, game, wording)) {
    const when = whenOf(state, stage);
    for (const moment of moments) {
      for (const [at, character] of moment.who.entries()) {
        const life = lifeOf(character);
        const told = onPage(moment, at, when);
        if (told) life.moments.push({ time: moment.time, told });
        if (moment.kind !== 'trait') life.since = Math.min(life.since, moment.time);
        if (isContest(moment)) for (const other of moment.who) life.met.add(other);
      }
    }
    for (const life of cast.map(({ character }) => lifeOf(character))) {
      life.sessions.add(stage);
      life.since = Math.min(life.since, end);
    }
  }
  return lifeOf;
}

/** Those it has had or been given, but for any that was dropped. */
function aliasesOf(state: TableState, id: Id, name: string, had: readonly string[]): string[] {
  const { past, names = [] } = state.pages[id] ?? {};
  const earlier = past ? [...past.aliases, past.form === 'jotting' ? '' : past.name] : [];
  const all = [...earlier, ...had].filter((old) => old && old !== name).map((old) => ({ name: old, kept: true }));
  const latest = new Map([...all, ...names].map((one) => [plain(one.name), one]));
  if (latest.size > 0) latest.delete(plain(name));
  return [...latest.values()].flatMap((one) => (one.kept ? one.name : []));
}

export const hasPage = ({ named, name, aside }: Character): boolean => named && name.value !== '' && !aside;

/** Every page of a table. A page holds names and numbers rather than seats and sessions, so it can outlive its log. */
export function pagesOf(state: TableState, game: GameRules, wording: Wording): Page[] {
  const lifeOf = livesOf(state, game, wording);
  const sheets = Object.values(state.characters).filter(hasPage);
  const remembered = Object.values(state.pages).flatMap(({ past }) =>
    past?.form === 'character' && !state.characters[past.id] ? past : [],
  );
  const isPerson = new Set([...remembered, ...sheets].map(({ id }) => id));
  const places = new Map(Object.keys(state.sessions).map((id, at) => [id, at]));

  const lived = (id: Id, name: string, had: string[], stage = ''): Omit<Page, 'topic' | 'form' | 'words'> => {
    const { past, neverLinked = past?.neverLinked } = state.pages[id] ?? {};
    const life = lifeOf(id);
    const since = past ? 0 : Math.min(life.since, state.sessions[stage]?.endTime ?? Infinity);
    const story = life.moments
      .sort((a, b) => a.time - b.time)
      .flatMap(({ time, told }) => (told.kind === 'trait' && time < since ? [] : told));
    const here = [stage, ...life.sessions, ...story.map(({ when }) => when?.id ?? '')].flatMap(
      (one) => whenOf(state, one) ?? [],
    );
    const sessions = new Map([...(past?.sessions ?? []), ...here].map((when) => [when.id, when]));
    return {
      ...{
        id,
        name,
        part: past?.part ?? '',
        aim: past?.aim ?? '',
        traits: past?.traits ?? [],
        players: past?.players ?? [],
      },
      aliases: aliasesOf(state, id, name, had),
      ...(neverLinked?.length ? { neverLinked } : {}),
      sessions: [...sessions.values()].sort((a, b) => (places.get(a.id) ?? -1) - (places.get(b.id) ?? -1)),
      met: [...new Set([...(past?.met ?? []), ...life.met])].filter((other) => other !== id && isPerson.has(other)),
      story: [...(past?.story ?? []), ...story],
    };
  };
  const person = (id: Id): Pick<Page, 'topic' | 'form' | 'words'> => ({
    topic: 'person',
    form: 'character',
    words: state.pages[id]?.words?.value ?? '',
  });
  const sheetPage = (sheet: Character): Page => {
    const names = sheet.wordings
      .toSorted((a, b) => a.time - b.time)
      .flatMap(({ field, text }) => (field === 'name' ? text : []));
    const page = lived(sheet.id, sheet.name.value, names, sheet.stage);
    const players = sheet.holders.flatMap(({ seat }) => state.seats[seat ?? '']?.name ?? []);
    return {
      ...page,
      ...person(sheet.id),
      part: sheet.part || page.part,
      aim: sheet.aim.value,
      traits: traitsOf(sheet).flatMap(({ lost, value }) => (lost ? [] : traitLine(game, wording, sheet, value))),
      players: [...new Set([...page.players, ...players])],
    };
  };

  const notes = Object.values(state.notes)
    .filter(({ value }) => !value.removed)
    .map(({ id, value, titles, stage }): Page => {
      const { topic, title, text } = value;
      return { ...lived(id, noteTitle(value), titles, stage), topic, form: title ? 'note' : 'jotting', words: text };
    });
  return [
    ...remembered.map(({ id, name }) => ({ ...lived(id, name, []), ...person(id) })),
    ...sheets.map(sheetPage),
    ...notes,
  ];
}

// The one story of a session. The stage, the recap, the pages, the book and the hall are views of it.
import type { Id } from '../../log/ids.ts';
import type { Message } from '../../log/message.ts';
import { gmOf, holderAt, isGms } from '../character/holders.ts';
import { type Character, calledBy, callName, storedName, type TraitText, wordsAt } from '../character/record.ts';
import { endingOf, factsOf } from '../ending/ending.ts';
import type { GameRules } from '../game.ts';
import type { TableState } from '../state.ts';
import { isContest, isTold, type MomentRecord } from './moment.ts';

/** How the app's own words are put. Screens use the phone's language. */
export interface Wording {
  name(called: Message | string): string;
  trait(owner: Pick<Character, 'deck'> | undefined, name: string): string;
  attribute?(text: string): string;
}

/** For what is written into events. */
export const STORED_WORDING: Wording = { name: storedName, trait: (_, name) => name };

export interface Moment extends MomentRecord {
  /** Those of `who`, as they were called in that session. */
  names: string[];
  /** Those of `who` that were still only "Opponent". */
  unnamed: Id[];
  /** The trait that `words` took the place of. Either may be empty. */
  was?: string;
  scene: Id | null;
}

/** A character, as it was in one session. */
export interface Role {
  character: Id;
  name: string;
  aim: string;
  seat: Id | null;
  isGms: boolean;
  /** Still only "Opponent". */
  isUnnamed: boolean;
}

export interface Story {
  /** The session, or the table itself for play outside any. */
  stage: Id;
  /** The logical time of its end. Infinite while it runs. */
  end: number;
  /** Those who ran it while something happened, in order. */
  gms: Id[];
  /** Its named characters. */
  cast: Role[];
  moments: Moment[];
}

/** "genie 5", "Trickshot (quickdraw)". Empty for one that is removed. */
export function traitLine(
  game: GameRules,
  wording: Wording,
  owner: Pick<Character, 'deck'> | undefined,
  trait: TraitText,
): string {
  const { dice, note } = game.sheets.describe(trait, wording.attribute);
  return trait.removed ? '' : [wording.trait(owner, trait.name), dice, note && `(${note})`].filter(Boolean).join(' ');
}

export const isUnnamed = (character: Character | undefined, time: number): boolean =>
  !!character && typeof calledBy(wordsAt(character, 'name', time)) !== 'string';

export function storyOf(state: TableState, game: GameRules, stage: Id, wording: Wording): Story {
  const session = state.sessions[stage];
  const records = [...(state.moments[stage] ?? []), ...game.moments(state, stage)].sort((a, b) => a.time - b.time);
  const play = records.filter((record) => isContest(record) || isTold(record));
  const lastPlay = play.at(-1)?.time;
  // A table that is brought in has its sessions ended here, but may play on over there.
  const end = Math.max(session?.endTime ?? Number.POSITIVE_INFINITY, lastPlay ?? 0);

  const nameOf = (id: Id, time = end): string => {
    const character = state.characters[id];
    if (!character) return state.pages[id]?.past?.name ?? '';
    return wording.name(
      callName(state, wordsAt(character, 'name', time), holderAt(state, stage, character, time).seat),
    );
  };

  const contests = play.filter(isContest);
  const roleOf = (character: Character): Role => {
    const { id, holders } = character;
    const played = contests.findLast(({ who }) => who.includes(id))?.time ?? lastPlay ?? end;
    // The GM can change at the last moment, and that makes nobody's character another's.
    const time = holders.some((holder) => holder.time > played && holder.time <= end) ? end : played;
    const aim = wordsAt(character, 'aim', end);
    return {
      character: id,
      name: nameOf(id),
      aim,
      seat: holderAt(state, stage, character, end).seat,
      isGms: isGms(state, stage, id, time),
      isUnnamed: isUnnamed(character, end),
    };
  };
  const ids = new Set([...(session ? game.castIn(state, stage, end) : []), ...contests.flatMap(({ who }) => who)]);

  const { epilogues } = endingOf(state, stage);
  const closing: MomentRecord[] = [
    ...[...new Set([...ids, ...Object.keys(epilogues)])].flatMap((id): MomentRecord | [] => {
      const held = epilogues[id];
      return held?.value ? { id: held.version, time: end, kind: 'epilogue', who: [id], words: held.value } : [];
    }),
    ...factsOf(state, stage).map(({ note: { id, value }, time }): MomentRecord => {
      return { id, time, kind: 'fact', who: [], words: value.text || value.title };
    }),
  ];

  let scene: Id | null = null;
  const moments = [...records, ...closing].flatMap((record): Moment | [] => {
    if (record.kind === 'scene') scene = record.id;
    const owner = state.characters[record.who[0] ?? ''];
    const time = session ? end : record.time;
    const moment = {
      ...record,
      scene,
      names: record.who.map((id) => nameOf(id, time)),
      unnamed: record.who.filter((id) => isUnnamed(state.characters[id], time)),
      means: record.means?.map((name) => wording.trait(owner, name)),
    };
    if (!record.change) return moment;
    const [was = '', words = ''] = record.change.map((trait) => (trait ? traitLine(game, wording, owner, trait) : ''));
    return was === words ? [] : { ...moment, was, words };
  });

  return {
    stage,
    end,
    gms: session
      ? [...new Set((play.length > 0 ? play : [{ time: end }]).flatMap(({ time }) => gmOf(state, stage, time) ?? []))]
      : [],
    cast: [...ids]
      .flatMap((id) => state.characters[id] ?? [])
      .filter(({ named }) => named)
      .map(roleOf),
    moments,
  };
}

/** Of every session, oldest first, and of play outside any. */
export const storiesOf = (state: TableState, game: GameRules, wording: Wording): Story[] =>
  [...new Set([...Object.keys(state.sessions), ...Object.keys(state.moments)])].map((stage) =>
    storyOf(state, game, stage, wording),
  );

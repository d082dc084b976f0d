// Who is what to whom. It is read from settled conflicts and their answers, so nobody types a tie and no secret is in one.
import type { Id } from '../../log/ids.ts';
import type { GameRules } from '../game.ts';
import type { TableState } from '../state.ts';
import type { Page } from '../world/page.ts';
import { hasPage } from '../world/pages.ts';
import { isContest, type MomentRecord } from './moment.ts';
import { isUnnamed } from './story.ts';

/** What one character did with another, the most telling first: how much that counts, and what it is from the other side. */
const DEEDS = {
  refused: [4, 'was-refused'],
  'was-refused': [4, 'refused'],
  bargained: [3, 'bargained'],
  stood: [2, 'stood'],
  beat: [2, 'lost'],
  lost: [2, 'beat'],
  met: [1, 'met'],
} as const;

export type Deed = keyof typeof DEEDS;

export interface Tie {
  from: Id;
  to: Id;
  /** How often. */
  deeds: Partial<Record<Deed, number>>;
  weight: number;
}

/** By character, and then by the other. Each tie is there from both sides. */
export type Ties = Map<Id, Map<Id, Tie>>;

export const deedsOf = ({ deeds }: Tie): Deed[] => (Object.keys(DEEDS) as Deed[]).filter((deed) => deeds[deed]);

function* deedsIn(moment: MomentRecord): Generator<[Id, Deed, Id]> {
  const { kind, who, winners, losers = 0, sides = who.map((_, at) => at) } = moment;
  const [by = '', target = ''] = who;
  if (kind === 'accepted') yield [by, 'bargained', target];
  if (kind === 'refused') yield [target, 'refused', by];
  if (!isContest(moment) || winners === undefined) return;
  const hasWon = (at: number): boolean => sides.slice(0, winners).includes(sides[at] ?? -1);
  const hasLost = (at: number): boolean => at >= winners && at < winners + losers;
  for (const [first, one] of who.entries()) {
    for (const [second, other] of who.entries()) {
      if (second <= first) continue;
      if (sides[first] === sides[second]) yield [one, 'stood', other];
      else if (hasWon(first) && hasLost(second)) yield [one, 'beat', other];
      else yield [one, hasWon(second) && hasLost(first) ? 'lost' : 'met', other];
    }
  }
}

/** What a page from an earlier table remembers, as the first of a moment's names and as a later one. */
const REMEMBERED: Partial<Record<MomentRecord['kind'], [Deed, Deed]>> = {
  accepted: ['bargained', 'bargained'],
  refused: ['was-refused', 'refused'],
  auction: ['beat', 'lost'],
};

/** Between characters that have a page. `pasts` are pages as they came from an earlier table. */
function tiesIn(
  state: TableState,
  game: GameRules,
  stages: Iterable<Id>,
  pasts: readonly Page[],
  isShown = (_: Id) => true,
): Ties {
  const ties: Ties = new Map();
  const counted = new Set<string>();
  const isPerson = (id: Id): boolean => {
    const character = state.characters[id];
    return character
      ? hasPage(character) && !isUnnamed(character, Number.POSITIVE_INFINITY)
      : state.pages[id]?.past?.form === 'character';
  };
  const note = (from: Id, deed: Deed, to: Id): void => {
    const own = ties.get(from) ?? new Map<Id, Tie>();
    const tie = own.get(to) ?? { from, to, deeds: {}, weight: 0 };
    tie.deeds[deed] = (tie.deeds[deed] ?? 0) + 1;
    tie.weight += DEEDS[deed][0];
    ties.set(from, own.set(to, tie));
  };
  const add = (moment: Id, one: Id, deed: Deed, other: Id): void => {
    const [from, to] = [state.merged[one] ?? one, state.merged[other] ?? other];
    // Both pages remember it, and the log may have it too.
    const key = from < to ? moment + from + to : moment + to + from;
    if (from === to || ![from, to].every((id) => isPerson(id) && isShown(id)) || counted.has(key)) return;
    counted.add(key);
    note(from, deed, to);
    note(to, DEEDS[deed][1], from);
  };
  for (const stage of stages)
    for (const moment of [...(state.moments[stage] ?? []), ...game.moments(state, stage)])
      for (const deed of deedsIn(moment)) add(moment.id, ...deed);
  for (const { id, name, aliases, story } of pasts) {
    for (const { id: moment, kind, names: [first = ''] = [], other } of story) {
      const deed = REMEMBERED[kind]?.[first === name || aliases.includes(first) ? 0 : 1];
      if (deed && other) add(moment, id, deed, other);
    }
  }
  for (const { id, met } of pasts) for (const other of met) if (!ties.get(id)?.has(other)) add('', id, 'met', other);
  return ties;
}

/** `isShown` is asked about each character, each session, and each table for the play outside any. */
export const allTies = (state: TableState, game: GameRules, isShown: (id: Id) => boolean = () => true): Ties =>
  tiesIn(
    state,
    game,
    [...new Set([...Object.keys(state.sessions), ...Object.keys(state.moments)])].filter(isShown),
    Object.values(state.pages).flatMap(({ past }) => past ?? []),
    isShown,
  );

const strongestFirst = (a: Tie, b: Tie): number => b.weight - a.weight;

/** Strongest first. It reads only the character's own sessions, and the play outside any. */
export function tiesOf(state: TableState, game: GameRules, { id, sessions }: Page): Tie[] {
  const outside = Object.keys(state.moments).filter((stage) => !state.sessions[stage]);
  const past = state.pages[id]?.past;
  const ties = tiesIn(state, game, [...sessions.map((when) => when.id), ...outside], past ? [past] : []);
  return [...(ties.get(id)?.values() ?? [])].sort(strongestFirst);
}

/** As many as can be read on a phone's page, or across a room. */
const MOST_DRAWN = 20;

export interface Thinned {
  characters: Id[];
  /** Each from one side only. */
  ties: Tie[];
  /** How many characters with a tie were left out. */
  more: number;
}

/** A drawing with many more lines to a face than this is a tangle. */
const TIES_TO_A_FACE = 1.4;
/** A handful of characters has room for all of theirs. */
const ALWAYS_ROOM_FOR = 10;

/** It grows from the best connected along the strongest ties, so it stays a web and not dust. */
export function thinned(all: Ties): Thinned {
  const of = (id: Id): Tie[] => [...(all.get(id)?.values() ?? [])];
  const weights = new Map([...all.keys()].map((id) => [id, of(id).reduce((sum, { weight }) => sum + weight, 0)]));
  const weightOf = (id: Id): number => weights.get(id) ?? 0;
  const ranked = [...all.keys()].sort((a, b) => weightOf(b) - weightOf(a));
  const pull = ({ weight, to }: Tie): number => weight * weightOf(to);
  const kept = new Set<Id>();
  const spine: Tie[] = [];
  while (kept.size < MOST_DRAWN) {
    const leading = [...kept].flatMap(of).filter(({ to }) => !kept.has(to));
    // A new group needs room for two.
    const start = leading.length === 0 && kept.size + 2 <= MOST_DRAWN && ranked.find((id) => !kept.has(id));
    const [next] = (start ? of(start) : leading).sort((a, b) => pull(b) - pull(a));
    if (!next) break;
    kept.add(next.from).add(next.to);
    spine.push(next);
  }
  const isInSpine = ({ from, to }: Tie): boolean =>
    spine.some((tie) => (tie.from === from && tie.to === to) || (tie.from === to && tie.to === from));
  const others = [...kept].flatMap(of).filter((tie) => tie.from < tie.to && kept.has(tie.to) && !isInSpine(tie));
  const room = Math.max(ALWAYS_ROOM_FOR, Math.round(kept.size * TIES_TO_A_FACE));
  return {
    characters: [...kept],
    ties: [...spine, ...others.sort(strongestFirst)].slice(0, room),
    more: all.size - kept.size,
  };
}

import type { Id } from '../../log/ids.ts';
import { type Message, say, stored } from '../../log/message.ts';
import { seatCalled } from '../../log/state.ts';
import type { Versioned } from '../../log/versions.ts';
import type { OracleState } from '../../oracle/events.ts';
import type { Conflict } from './conflict/state.ts';
import type { Opening } from './opening/state.ts';
import type { Rounding } from './rules/claiming.ts';
import { PLACE_DICE, type Place } from './rules/crossing.ts';
import type { Condition } from './rules/listing.ts';
import type { Returning } from './rules/places.ts';

export interface TraitText {
  name: string;
  value: number;
  /** A removed trait stays, so that an edit made elsewhere at the same time has somewhere to land. */
  removed: boolean;
}

export interface Trait extends Versioned<TraitText> {
  id: Id;
  /** The version that was hidden only because the other sheet of a merge had the same. */
  copied?: Id;
  /** The trait that it became when two sheets were merged. It is removed, and its edits go there. */
  sameAs?: Id;
}

export interface Character {
  id: Id;
  /** Empty until it is named. A nameless one may still be called something: "the guards". */
  name: Versioned<string>;
  /** Only named characters go on the List. A player's always counts as named. */
  named: boolean;
  /** One of a GM's characters. */
  npc: boolean;
  /** Who plays it. Its List entries follow it to another seat. */
  seat: Id;
  strives: Versioned<string>;
  traits: Trait[];
  /** The event that retired it. */
  retired: Id | null;
  /** The last event in which it joined a conflict or claimed dice. */
  played: Id | null;
  /** Left to the world, for anyone to adopt. See heirs/. */
  left?: boolean;
  /** Who left it, if that was at another table. */
  leftBy?: string;
  /** Each adoption, and whose it was before. */
  adoptions?: { session: Id; from: Id; npc: boolean }[];
}

export interface Entry {
  id: Id;
  character: Id;
  /** The event that added it, and that event's logical time. */
  cause: Id;
  time: number;
  /** Where it was earned, unless it was added by hand. */
  conflict: Id | null;
}

export interface Cross {
  cause: Id;
  why: 'dice' | 'return' | 'hand';
  session: Id | null;
  conflict: Id | null;
}

/** What this game keeps for one session. */
export interface Sitting {
  conflicts: Id[];
  adjustments: { character: Id; harm: number; time: number }[];
}

export interface Options {
  condition: Condition;
  rounding: Rounding;
}

/** A house rule's claim: "good description", for 1 die. */
export interface Bonus {
  name: string;
  dice: number;
}

/** The dice for crossing off in each place, and how many return. */
export type ListRules = Record<Place, number> & { returning: Returning };

export const USUAL_LIST: ListRules = { ...PLACE_DICE, returning: 'half' };

export interface FantasyState extends OracleState {
  options: Options;
  bonuses: Bonus[];
  listRules: ListRules;
  characters: Record<Id, Character>;
  conflicts: Record<Id, Conflict>;
  sittings: Record<Id, Sitting>;
  openings: Record<Id, Opening>;
  list: Entry[];
  /** By entry. Kept apart from the List, so that an entry that is taken off and earned again stays crossed. */
  crosses: Record<Id, Cross[]>;
}

export const emptyFantasy = (): Omit<FantasyState, keyof OracleState> => ({
  options: { condition: 'loses', rounding: 'down' },
  bonuses: [],
  listRules: { ...USUAL_LIST },
  characters: {},
  conflicts: {},
  sittings: {},
  openings: {},
  list: [],
  crosses: {},
});

/** What an opponent who is only a handful of dice is called. From the second on, a number follows. */
export const OPPONENT = stored('Opponent');
const OPPONENTS = /^Opponent( \d+)?$/;

/** A character's own name, or what the app calls one that has none. */
export function called(state: FantasyState, id: Id): Message | string {
  const character = state.characters[id];
  if (!character) return say('character.unknown');
  const { name, named, seat } = character;
  const opponent = !named && OPPONENTS.exec(name.value);
  if (opponent) return say('character.opponent', { number: opponent[1] ?? '' });
  return name.value || say('character.unnamed', { player: seatCalled(state, seat) });
}

export function playerCalled(state: FantasyState, character: Id): Message | string {
  const { seat = '', leftBy } = state.characters[character] ?? {};
  return leftBy && !state.seats[seat] ? leftBy : seatCalled(state, seat);
}

/** For a name that is written into an event. */
export const storedName = (name: Message | string): string => (typeof name === 'string' ? name : stored('Someone'));

export const traitsOf = (character: Character | undefined): Trait[] =>
  character?.traits.filter(({ value }) => !value.removed) ?? [];

/** For events only: it makes the sitting if there is none. */
export function sittingFor(state: FantasyState, session: Id): Sitting {
  state.sittings[session] ??= { conflicts: [], adjustments: [] };
  return state.sittings[session];
}

/** In the order in which they began, without those that turned out to be recorded twice. */
export const conflictsIn = (state: FantasyState, session: Id | undefined): Conflict[] =>
  (state.sittings[session ?? '']?.conflicts ?? [])
    .flatMap((id) => state.conflicts[id] ?? [])
    .filter((conflict) => conflict.sameAs === null);

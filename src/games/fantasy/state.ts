import type { Id } from '../../log/ids.ts';
import type { OracleState } from '../../oracle/events.ts';
import type {
  Character as AnyCharacter,
  Trait as AnyTrait,
  TraitText as AnyTraitText,
} from '../../table/character/record.ts';
import type { Conflict } from './conflict/state.ts';
import type { Opening } from './opening/state.ts';
import type { Rounding } from './rules/claiming.ts';
import { PLACE_DICE, type Place } from './rules/crossing.ts';
import type { Condition } from './rules/listing.ts';
import type { Returning } from './rules/places.ts';

export interface TraitText extends AnyTraitText {
  value: number;
}

export interface Trait extends AnyTrait<TraitText> {
  /** The version that was hidden only because the other sheet of a merge had the same. */
  copied?: Id;
  /** The trait that it became when two sheets were merged. It is removed, and its edits go there. */
  sameAs?: Id;
}

export interface Character extends AnyCharacter<Trait> {
  /** Always someone's. Its List entries follow it to another seat. */
  seat: Id;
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
  adjustments: { character: Id; harm: number; time: number; highest: number | null }[];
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

export const emptyFantasy = (): Omit<FantasyState, keyof OracleState> & Pick<FantasyState, 'characters'> => ({
  characters: {},
  options: { condition: 'loses', rounding: 'down' },
  bonuses: [],
  listRules: { ...USUAL_LIST },
  conflicts: {},
  sittings: {},
  openings: {},
  list: [],
  crosses: {},
});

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

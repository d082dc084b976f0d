// All that a game's rules must supply. Its screens supply the rest: see ui/context/game.ts.

import type * as v from 'valibot';
import type { TableEvent } from '../log/event.ts';
import type { Refusal } from '../log/gate.ts';
import type { Id } from '../log/ids.ts';
import type { NewEvent, Ruleset } from '../log/kind.ts';
import type { Version } from '../log/versions.ts';
import type { Card } from './card/card.ts';
import type { CardV1 } from './card/code.ts';
import type { Character, Trait, TraitText } from './character/record.ts';
import type { Snapshot } from './snapshot/snapshot.ts';
import type { Pen } from './stage/pen.ts';
import type { TableState } from './state.ts';
import type { DrawnCard, MomentRecord } from './story/moment.ts';

/** What a game keeps of a character besides its traits: a List entry, or a mark. */
export interface Item {
  id: Id;
  character: Id;
  /** A trait that it has cost. */
  trait?: Id | null;
}

/** One character's dice, high to low. Of those that nobody matched, the first so many are successes. */
export interface Rolled {
  character: Id;
  dice: readonly number[];
  remaining: number[];
  successes: number;
}

/** What a game puts on a sheet. Those of these that change the state are for events only. */
export interface SheetRules<State extends TableState = TableState> {
  trait: v.GenericSchema<TraitText>;
  /** What is written beside a trait's name. */
  describe(trait: TraitText, retell?: (attribute: string) => string): { dice?: number; note?: string };
  /** Adds the game's own fields to a new record. */
  extend(character: Character<never>): Character;
  /** Those that a character is made with. */
  addTraits(state: State, character: Character, traits: readonly TraitText[], event: TableEvent): void;
  /** By any id that it has had. */
  findTrait(character: Character, id: Id): Trait | undefined;
  /** Adds or edits one that comes from another table. */
  putTrait(state: State, character: Character, id: Id, next: Version<TraitText>, replaces: Id[]): void;

  item: v.GenericSchema<unknown, Item>;
  /** In order. One that is crossed off or mended is `isOver`. */
  items(state: State, characters: readonly Id[]): { item: Item; isOver: boolean }[];
  addItem(state: State, item: Item, event: TableEvent): void;
  endItem(state: State, item: Item, event: TableEvent): void;
}

export interface GameRules<State extends TableState = TableState> extends Ruleset<State> {
  sheets: SheetRules<State>;
  pen: Pen<State>;
  /** A session's characters, besides those in its conflicts. `time` is its end. */
  castIn(state: State, session: Id, time: number): Id[];
  /** Those that follow from the game's own state, and so are not in `state.moments`. */
  moments(state: State, stage: Id): MomentRecord[];
  /** The players' characters that would come back if a session's people came again, in turn. */
  dueBack(state: State, session: Id): Id[];
  /** For a game with dice: what everyone in a conflict rolled. */
  rollOf?(state: State, conflict: Id): Rolled[];
  /** The List, for a game that has one. */
  list?(state: State): (Item & { crossed: boolean })[];
  /** Whether the List is about to give this character back to its player. */
  isDueBack?(state: State, session: Id, character: Id): boolean;
  /** The events that give a fresh table this one's options, house rules and oracles. */
  settings(state: State): NewEvent[];
  /** What must follow a character's first arrival by card, such as a place in the session. */
  welcome?(state: State, seat: Id, snapshot: Snapshot): NewEvent[];
  /** The events that open a session with a scenario's draw and situation. */
  opening(state: State, session: Id, draw: DrawnCard[], situation: string): NewEvent[];
  /** For a game that keeps each session's cast: the event that gives a character a place in it. */
  cast?(session: Id, character: Id): NewEvent;
  /** For a game whose characters can be left to the world: a seat takes one, to play in that session. */
  adopt?(state: State, session: Id, seat: Id, character: Id): Refusal | NewEvent[];
  /** For a game whose sheets a phone can keep with no table. */
  looseCard?(kept: { id: Id; name: string; strives: string; traits: { name: string; value: number }[] }): Card;
  /** Null if the sheet on it is not one of this game's. */
  readCardV1(card: CardV1): Snapshot | null;
}

/** A game that casts each session has a seat for every character. In the other, the GM's have none. */
export const gmsSeat = ({ cast }: GameRules, gm: Id | null): Id | null => (cast ? gm : null);

import type { Id } from '../../log/ids.ts';
import { type Message, say, stored } from '../../log/message.ts';
import { seatCalled } from '../../log/state.ts';
import type { Versioned } from '../../log/versions.ts';
import type { TableState } from '../state.ts';

/** Each game adds its own fields. */
export interface TraitText {
  name: string;
  /** A removed trait stays, so that an edit made elsewhere at the same time has somewhere to land. */
  removed: boolean;
}

export interface Trait<Text extends TraitText = TraitText> extends Versioned<Text> {
  id: Id;
  /** Given up in play, until that is mended. */
  lost?: boolean;
}

/** What an emblem and a colour come from. See faces/. */
export interface Face {
  /** The name, part and traits that the character was made with. */
  words: string[];
  emblem?: string;
  colour?: string;
}

export interface Holder {
  /** Null for whoever runs the game. */
  seat: Id | null;
  /** Left to the world, for anyone to adopt. The seat is then its last player's. */
  left: boolean;
}

/** A trait that came from a deck, which each phone shows in its own language. */
export interface DeckTrait {
  /** The English, as the sheet has it. */
  name: string;
  id: string;
  /** The face that comes with it. */
  emblem?: string;
}

export const WORDS = ['name', 'aim'] as const;
export type Words = (typeof WORDS)[number];

/** One character, in either game. Whether it is the GM's depends on the session: see holders.ts. */
export interface Character<GameTrait extends Trait = Trait> extends Holder {
  id: Id;
  /** Empty until it is named. A nameless one may still be called something: "the guards". */
  name: Versioned<string>;
  /** Only a named character has a page, or goes on the List. A player's always counts as named. */
  named: boolean;
  aim: Versioned<string>;
  /** Every name and aim that it has had, from a logical time on. */
  wordings: { field: Words; text: string; time: number }[];
  pronouns: string;
  face: Face;
  /** Who it is in the draw: "the hoarse siren". */
  part: string;
  traits: GameTrait[];
  deck: DeckTrait[];
  /** Stamps of the versions and items that it has outgrown, here or at another table. See edits.ts. */
  outdated: string[];
  /** Who has held it from a logical time on, by which action and at which table. The last is the present holder. */
  holders: (Holder & { time: number; action: Id; table: Id })[];
  /** The name of whoever left it, if that was at another table. */
  leftBy?: string;
  /** The session that it was made in, or else the table. */
  stage: Id;
  /** The event that retired it, and its logical time. */
  retired: Id | null;
  retiredAt?: number;
  /** Made for a session, and dropped before it was played. */
  aside: boolean;
  /** The last thing that it took part in. */
  played: Id | null;
  /** Made twice and merged. What clashes on such a sheet may have been done on one phone. */
  merged: boolean;
}

export const isInPlay = ({ retired, aside }: Character): boolean => !retired && !aside;

export const wasInPlay = ({ holders, retired, retiredAt = 0 }: Character, time: number): boolean =>
  (holders[0]?.time ?? 0) <= time && !(retired && retiredAt <= time);

export const traitsOf = <T extends Trait>(character: Character<T> | undefined): T[] =>
  character?.traits.filter(({ value }) => !value.removed) ?? [];

/** What an opponent is called until someone thinks of better. From the second on, a number follows. */
export const OPPONENT: string = stored('Opponent');

/** A typed name as it is, and "Opponent 2" for each phone to word. */
export function calledBy(name: string): Message | string {
  const opponent = /^Opponent( \d+)?$/.exec(name);
  return opponent ? say('character.opponent', { number: opponent[1] ?? '' }) : name;
}

/** A character with no name goes by its player's. */
export const callName = (state: TableState, name: string, seat: Id | null): Message | string =>
  calledBy(name) || say('character.unnamed', { player: seatCalled(state, seat) });

export function called(state: TableState, id: Id): Message | string {
  const character = state.characters[id];
  return character ? callName(state, character.name.value, character.seat) : say('character.unknown');
}

export function playerCalled(state: TableState, character: Id): Message | string {
  const { seat = null, leftBy } = state.characters[character] ?? {};
  return leftBy && !state.seats[seat ?? ''] ? leftBy : seatCalled(state, seat);
}

/** For a name that is written into an event. */
export const storedName = (name: Message | string): string => (typeof name === 'string' ? name : stored('Someone'));

/** The last of a history that had begun by a logical time. Before any had, the first. */
export const asOf = <T extends { time: number }>(history: readonly T[], time: number): T | undefined =>
  history.findLast((entry) => entry.time <= time) ?? history[0];

/** A name that came late is still better than none, but a later aim was not yet known. */
export function wordsAt({ wordings }: Character, field: Words, time: number): string {
  const history = wordings.filter((wording) => wording.field === field && (field === 'aim' || wording.text));
  return asOf(history, time)?.text ?? '';
}

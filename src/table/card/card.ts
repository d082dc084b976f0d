import * as v from 'valibot';
import { type Action, type Actor, type Refusal, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { NewEvent } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { idHere, type Other } from '../bring.ts';
import { PronounsGiven, pronounsOf } from '../care/pronouns.ts';
import { FaceChosen } from '../faces/choosing.ts';
import { lookOf } from '../faces/face.ts';
import type { TableState } from '../state.ts';

/** One character, to take to another table. It names no table and no person, and holds nothing but the open sheet. */
export interface CharacterCard {
  game: string;
  id: Id;
  /** Its table's logical time, in seconds, rounded up. */
  time: number;
  emblem: string;
  colour: string;
  /** The latest versions that edits to the sheet have replaced. They tell a newer card from an older one. */
  seen: Id[];
  /** In its game's own shape. */
  sheet: unknown;
  pronouns?: string;
}

/** What a card shows. */
export interface Likeness {
  name: string;
  aim: string;
  traits: { name: string; dice?: number; note?: string }[];
  entries: number;
}

/** How one game's characters go on cards, and come off them. */
export interface Cards<State extends TableState = TableState> {
  pack(from: Other<State>, character: Id): Pick<CharacterCard, 'seen' | 'sheet'> | null;
  /** Null if the sheet is not one of this game's. */
  likeness(card: CharacterCard): Likeness | null;
  /** Whether someone here plays it already. If so, the card only brings news, and it stays theirs. */
  isPlayed(state: State, card: CharacterCard): boolean;
  welcome(card: CharacterCard, seat: Id): Action<State>;
}

/** Each costs the code about thirteen letters. */
const SEEN = 6;
const DAY = 86_400_000;

export function cardOf<State extends TableState>(
  from: Other<State>,
  cards: Cards<State>,
  id: Id,
): CharacterCard | null {
  const packed = cards.pack(from, id);
  if (!packed) return null;
  const seen = [...new Set(packed.seen)].filter((version) => !version.startsWith(id)).slice(-SEEN);
  const time = Math.ceil(from.time / 1000);
  return {
    game: from.state.game,
    id,
    time,
    ...lookOf(from.state, id),
    seen,
    sheet: packed.sheet,
    pronouns: pronounsOf(from.state, id) || undefined,
  };
}

/** For a character who is new to a table: its face, and its pronouns. */
export const introduce = ({ id, emblem, colour, pronouns }: CharacterCard): NewEvent[] => [
  FaceChosen.create({ character: id, emblem, colour }),
  ...(pronouns ? [PronounsGiven.create({ of: id, text: pronouns })] : []),
];

/** Gives a card's sheet, or null if it is not one of this game's. */
export const sheetReader =
  <Sheet>(game: string, schema: v.GenericSchema<unknown, Sheet>) =>
  (card: CharacterCard): Sheet | null => {
    const read = v.safeParse(schema, card.sheet);
    return card.game === game && read.success ? read.output : null;
  };

/** The card's character at a table, whatever it has been merged into. */
export const sheetHere = <Sheet>(
  state: TableState & { characters: Record<Id, Sheet> },
  { id }: CharacterCard,
): Sheet | undefined => state.characters[idHere(state, state.characters, id) ?? ''];

/** An arrival follows what happened at home, but a stranger's wrong clock must not carry a table's far ahead. */
export const afterCard = ({ time }: CharacterCard, actor: Actor): number => Math.min(time * 1000, actor.now() + DAY);

export const NOT_THIS_GAME: Refusal = refuse('other-game', say('card.otherGame'));

export const hereAlready = (name: string): Refusal => refuse('nothing-new', say('card.nothingNew', { name }));

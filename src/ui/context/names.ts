import type { Id } from '../../log/ids.ts';
import { seatCalled } from '../../log/state.ts';
import { retoldTrait } from '../../oracle/parts.ts';
import type { Character, TraitText } from '../../table/character/record.ts';
import { called, playerCalled, traitsOf } from '../../table/character/record.ts';
import type { GameRules } from '../../table/game.ts';
import type { Session, TableState } from '../../table/state.ts';
import type { Wording } from '../../table/story/story.ts';
import { storedKey } from '../../words/catalogue.ts';
import { format, joined, t, translationOf } from '../../words/t.ts';
import { tableName } from '../kit/table-name.ts';

export const seatName = (state: TableState, seat: Id | null): string => format(seatCalled(state, seat));

export const sessionTitle = ({ number, from }: Pick<Session, 'number' | 'from'>): string =>
  from ? t('Session {number} of {table}', { number, table: tableName(from) }) : t('Session {number}', { number });

export const nameOf = (state: TableState, character: Id): string => format(called(state, character));

export const playerOf = (state: TableState, character: Id): string => format(playerCalled(state, character));

/** What came from a deck is in this phone's language, and what someone typed stays as it is. */
export function traitName(owner: Pick<Character, 'deck'> | undefined, name: string): string {
  const drawn = owner?.deck.find((trait) => trait.name === name);
  return drawn ? retoldTrait(drawn, translationOf) : name;
}

/** For a field that showed `traitName`: a deck's trait that was left as it read is still the deck's. */
export const typedTraitName = (owner: Pick<Character, 'deck'> | undefined, typed: string): string =>
  owner?.deck.find(({ name }) => traitName(owner, name) === typed)?.name ?? typed;

/** A suggested attribute is in this phone's language, and a typed one stays as it is. */
export const attributeWords = (text: string): string =>
  (translationOf(storedKey(`how: ${text}`)) ?? translationOf(storedKey(`why: ${text}`)))?.replace(/^.*?: /, '') ?? text;

export const wording: Wording = { name: format, trait: traitName, attribute: attributeWords };

/** "genie 5". */
export const traitWithDice = ({ sheets }: GameRules, trait: TraitText, owner?: Character): string =>
  [traitName(owner, trait.name), sheets.describe(trait).dice].filter(Boolean).join(' ');

/** "genie 5, entrapped 3". */
export const traitsLine = (game: GameRules, sheet: Character): string =>
  joined(
    traitsOf(sheet)
      .filter(({ lost }) => !lost)
      .map(({ value }) => traitWithDice(game, value, sheet)),
    ', ',
  );

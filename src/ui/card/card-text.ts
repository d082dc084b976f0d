import type { Card } from '../../table/card/card.ts';
import { nameOn } from '../../table/card/card.ts';
import type { GameRules } from '../../table/game.ts';
import { attributeWords, traitName } from '../context/names.ts';
/** What a card shows, in this phone's language. */
export interface CardText {
  name: string;
  aim: string;
  traits: { name: string; dice?: number; note?: string }[];
  entries: number;
}

export function textOn(card: Card, { sheets, list }: GameRules): CardText {
  const { character, items } = card;
  const kept = character.traits.filter(({ id }) => !items.some(({ trait }) => trait === id));
  const owner = { deck: character.deck ?? [] };
  return {
    name: nameOn(card),
    aim: character.aim?.value ?? '',
    traits: kept.map(({ value }) => ({
      name: traitName(owner, value.name),
      ...sheets.describe(value, attributeWords),
    })),
    entries: list ? items.length : 0,
  };
}

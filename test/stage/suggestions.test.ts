import { expect, test } from 'vitest';
import { DECKS, loadDeck } from '../../src/oracle/decks/decks.ts';
import { suggestions } from '../../src/oracle/decks/suggestions.ts';
import { archetypeOf, suggestedFor } from '../../src/oracle/parts.ts';

test.each(DECKS)('everyone in $name has a short name, and a trait or two besides what they are', async (deck) => {
  const { rows } = await loadDeck(deck);
  const cards = suggestions[deck.id];
  expect(cards.map((card) => card.split('; ').length)).toEqual(rows.map(({ characters }) => characters.length));
  for (const [row, { characters }] of rows.entries()) {
    for (const part of characters) {
      const { name, traits } = suggestedFor(suggestions, { table: deck.id, row, characters }, part);
      expect(name).toMatch(/^\p{Lu}[\p{L} -]{1,19}$/u);
      expect([1, 2]).toContain(traits.length);
      expect(traits.map((trait) => trait.name)).not.toContain(archetypeOf(part));
    }
  }
});

test('a table of one’s own suggests nothing', () => {
  expect(suggestedFor(suggestions, { table: 'constructor', row: 0, characters: ['a cat'] }, 'a cat')).toBeUndefined();
});

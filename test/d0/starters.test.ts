import { afterEach, expect, test } from 'vitest';
import { idOf } from '../../scripts/words/messages.ts';
import { readTranslations } from '../../scripts/words/translations.ts';
import { castPart, makeFromLine } from '../../src/games/d0/on-stage.ts';
import { removeColumn } from '../../src/games/d0/options.ts';
import { readSheet, writeSheet } from '../../src/games/d0/sheet-text.ts';
import { sheetOfPart, startersFor } from '../../src/games/d0/starters.ts';
import { repeatIn } from '../../src/games/d0/traits.ts';
import { builtInDecks } from '../../src/oracle/decks/built-in.ts';
import { entryAt } from '../../src/oracle/entry.ts';
import { suggestedFor } from '../../src/oracle/parts.ts';
import { traitName } from '../../src/ui/context/names.ts';
import { attributesText } from '../../src/ui/d0/phrases.ts';
import { asRecorded, retoldSheet } from '../../src/ui/d0/sheet/retold-sheet.ts';
import { storedKey } from '../../src/words/catalogue.ts';
import { speak } from '../../src/words/t.ts';
import { example, sheet, spend, spent } from './support.ts';

const first = () => 1;
const brief = ({ traits }) =>
  traits.map(({ value }) => `${value.column[0]} ${value.name}${'+'.repeat(value.attributes.length)}`);
afterEach(() => speak('en', []));

test('one line gives a sheet attributes and columns', () => {
  const { st } = example();
  const line = 'Dutch: Brawler (dirty / low; why: docks), AC/DC fan / Fence + / / Luck ++ / Spite';
  expect(brief(sheet(st, st.act(makeFromLine(line))))).toEqual([
    'p Brawler++',
    'p AC/DC fan',
    's Fence+',
    'r Luck++',
    'r Spite',
  ]);
});

test('everyone in every deck has eight different traits in d0, or seven, in all four columns', () => {
  const { st } = example();
  for (const deck of builtInDecks) {
    for (const entry of deck.rows.map((_, row) => entryAt(deck, row, [], first))) {
      for (const part of entry.characters) {
        const suggested = suggestedFor(entry, part);
        const { traits } = sheetOfPart(st.state, part, suggested, first);
        expect([traits.length, repeatIn(traits)], part).toEqual([6 + suggested.traits.length, undefined]);
        expect(traits.slice(1, -5).map(({ name }) => name)).toEqual(suggested.traits.map(({ name }) => name));
        expect(new Set(traits.map(({ column }) => column)).size).toBe(4);
      }
    }
  }
});

test('someone of the draw can bid at once, also with no cast and at a table of fewer columns', () => {
  const { st, aino } = example();
  st.act(removeColumn('reserve'));
  const id = st.act(castPart('the stranger', { name: 'Vega', traits: [] }, aino.seat));
  expect(brief(sheet(st, id)).map((trait) => trait.replace(/ [^+]*/, ''))).toEqual(['p+', 'p', 's+', 's', 't+', 't++']);
  spend(st, id, 'stranger');
  expect(spent(st, id)).toEqual(['stranger']);
});

test('suggested traits and attributes show in each phone’s language', () => {
  const { st } = example();
  const made = sheet(st, st.act(castPart('the stranger', { name: 'Vega', traits: [] }, null)));
  const finnish = readTranslations('fi');
  const told = startersFor('stars')
    .flat(2)
    .map((text) => [storedKey(text), finnish.get(idOf('stored', text))]);
  speak('fi', [{ listed: [], named: Object.fromEntries(told) }]);
  for (const { value } of made.traits.slice(1)) {
    expect(traitName(made, value.name)).not.toBe(value.name);
    for (const { text } of value.attributes) expect(attributesText(value.attributes)).not.toContain(text);
  }
  const asText = writeSheet(st.state, retoldSheet(made));
  expect(asText).toContain('pitkä kokemus');
  const readBack = readSheet(asText, st.state.columns).traits.map((trait) => asRecorded(made, trait));
  expect(readBack).toEqual(made.traits.map(({ value }) => value));
  expect(attributesText([{ says: null, text: 'knows the life' }])).toBe('pitkä kokemus');
  expect(attributesText([{ says: null, text: 'a thief' }])).toBe('a thief');
});

import { afterEach, expect, test, vi } from 'vitest';
import { idOf } from '../../scripts/words/messages.ts';
import { readTranslations, translatedLanguages } from '../../scripts/words/translations.ts';
import { builtInDecks } from '../../src/oracle/decks/built-in.ts';
import { entryAt } from '../../src/oracle/entry.ts';
import { chosenFlavours, flavourFor } from '../../src/ui/names/flavour.ts';
import { decks, retoldEntry } from '../../src/ui/oracle/retold.ts';

import { storedKey } from '../../src/words/catalogue.ts';
import { codes } from '../../src/words/codes.ts';
import { speak } from '../../src/words/t.ts';
import { tableOf } from './support.ts';

// It reads the address bar as it loads.
vi.mock('../../src/ui/kit/router.ts', () => ({}));

const loaded = builtInDecks;
await decks.get();
const [hearth] = loaded;
const first = () => 1;

function speakFinnish() {
  const pairs = [
    [hearth.name, 'Liesi'],
    [hearth.rows[0].text, 'Leski nousee haudasta.'],
    ['the tired sexton', 'haudankaivaja'],
    ['There is no deck called “…”.', 'Pakkaa ”…” ei ole.'],
  ];
  speak('fi', [{ listed: [0], named: Object.fromEntries(pairs.map(([en, fi]) => [storedKey(en), fi])) }]);
}
afterEach(() => speak('en', [{ listed: [], named: codes }]));

test('a card is recorded in English, and shows in the phone’s language', () => {
  speakFinnish();
  const entry = entryAt(hearth, 0, [], first);
  expect(entry.text).toMatch(/^The sexton has dug/);
  const { source, text, characters } = retoldEntry(entry);
  expect([source, text, characters[0]]).toEqual(['Liesi', 'Leski nousee haudasta.', 'haudankaivaja']);
});

test('a row of one’s own stays as typed, but for the card that it refers to and what went wrong', () => {
  speakFinnish();
  const own = tableOf('Rumours', ['the tired sexton', 'They say: [Hearth and Hedge] [$& weather]']);
  expect(retoldEntry(entryAt(own, 0, loaded, first)).text).toBe('the tired sexton');
  const entry = entryAt(own, 1, loaded, first);
  expect(entry.problem).toBe('There is no deck called “$& weather”.');
  expect(retoldEntry(entry)).toMatchObject({
    text: 'They say: Leski nousee haudasta. [$& weather]',
    problem: 'Pakkaa ”$& weather” ei ole.',
  });
  const stored = { ...entry, problem: 'There is no table called “a table top”.' };
  expect(retoldEntry(stored).problem).toBe('Pakkaa ”a table top” ei ole.');
});

test('the name die is Finnish on a Finnish phone, until another kind is chosen', () => {
  expect(flavourFor('fantasy')).toBe('Village');
  speakFinnish();
  expect(flavourFor('fantasy')).toBe('Finnish');
  chosenFlavours.fantasy.value = 'Village';
  expect(['fantasy', 'stars', 'today'].map(flavourFor)).toEqual(['Village', 'Stars', 'Street']);
});

test.each(translatedLanguages())('in %s, each of a card’s characters keeps a name and their traits', (language) => {
  const translations = readTranslations(language);
  const shape = (line) => line.split('; ').map((one) => one.split(': ')[1]?.split(', ').length);
  for (const line of loaded.flatMap((deck) => deck.rows.map((_, row) => entryAt(deck, row, [], first).cast))) {
    expect(shape(translations.get(idOf('stored', line)) || line), line).toEqual(shape(line));
  }
});

import { expect, test } from 'vitest';
import { callsIn } from '../../scripts/words/calls.ts';
import { readMessages } from '../../scripts/words/messages.ts';
import { faultsIn, readTranslations, translatedLanguages } from '../../scripts/words/translations.ts';

const { messages, faults } = readMessages();

test('every message is written out, is given its arguments, and every code is used', () => {
  expect(faults).toEqual([]);
  expect(messages.size).toBeGreaterThan(1_000);
});

test.each(translatedLanguages())('%s has every message, no other, and the same arguments', (language) => {
  expect(faultsIn(readTranslations(language), messages)).toEqual([]);
});

test('a missing message, an unused one and a wrong argument are each found', () => {
  const of = (...texts) => new Map(texts.map((english) => [english, { english }]));
  const translations = new Map([
    ['{name} wins', '{nimi} voittaa'],
    ['Gone', 'Poissa'],
  ]);
  expect(faultsIn(translations, of('{name} wins', 'New'))).toEqual([
    '“{name} wins” takes {name}, not {nimi}',
    '“New” is not translated',
    '“Gone” is not used',
  ]);
});

test('a call is read with its context and its arguments', () => {
  const source = `import { t } from './t.ts'; const f = (n) => t('Draw {n}', { n, context: 'cards' }); t(f(1));`;
  expect(callsIn('a.ts', source)).toMatchObject([
    { text: 'Draw {n}', context: 'cards', names: ['n'], isInFunction: true },
    { text: null, isInFunction: false },
  ]);
});

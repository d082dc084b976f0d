import { afterEach, expect, test } from 'vitest';
import { bringOn, isPartTaken } from '../../src/games/d0/on-stage.ts';
import { setColumn } from '../../src/games/d0/options.ts';
import { readSheet, writeSheet } from '../../src/games/d0/sheet-text.ts';
import { emptyD0 } from '../../src/games/d0/state.ts';
import { characterName, columnName } from '../../src/ui/d0/names.ts';
import { storedKey } from '../../src/words/catalogue.ts';
import { codes } from '../../src/words/codes.ts';
import { speak } from '../../src/words/t.ts';
import { meet } from '../support/phones.ts';
import { example, sheet } from './support.ts';

const named = {
  [storedKey('Primary')]: 'Ensisijainen',
  [storedKey('Secondary')]: 'Toissijainen',
  'character.opponent': 'Vastustaja{number}',
};
const speakFinnish = () => speak('fi', [{ listed: [], named }]);
const words = { how: 'miten', why: 'miksi', name: 'Nimi', traits: 'Piirteet', column: columnName };

afterEach(() => speak('en', [{ listed: [], named: codes }]));

test('a default column shows in the phone’s language until it is renamed', () => {
  const [phone] = example().phones;
  speakFinnish();
  phone.act(setColumn({ name: 'Primary', rate: 4, numbers: {} }, 'primary'));
  expect(phone.state.columns.slice(0, 2).map(columnName)).toEqual(['Ensisijainen', 'Toissijainen']);
  phone.act(setColumn({ name: 'Body', rate: 4, numbers: {} }, 'primary'));
  phone.act(setColumn({ name: 'Primary', rate: 3, numbers: {} }, 'secondary'));
  expect(phone.state.columns.slice(0, 2).map(columnName)).toEqual(['Body', 'Primary']);
});

test('an unnamed opponent shows in the phone’s language, and a typed name as it is', () => {
  speakFinnish();
  const names = ['Opponent', 'Opponent 2', 'Opponent of tyranny', 'Primary'];
  expect(names.map((name) => characterName({ name: { value: name } }))).toEqual([
    'Vastustaja',
    'Vastustaja 2',
    ...names.slice(2),
  ]);
});

test.each([
  'Nimi: Tex\nPiirteet:\nToissijainen\n- Aim\nmiten: slowly\nEnsisijainen:\n- Calm (miksi: old)',
  'Name: Tex\nTraits:\nSecondary\n- Aim\nhow: slowly\nPrimary:\n- Calm (why: old)',
])('a sheet is read with the shown words or the English ones: %j', (text) => {
  speakFinnish();
  expect(readSheet(text, emptyD0().columns, words)).toEqual({
    name: 'Tex',
    traits: [
      { name: 'Aim', column: 'secondary', attributes: [{ says: 'how', text: 'slowly' }], removed: false },
      { name: 'Calm', column: 'primary', attributes: [{ says: 'why', text: 'old' }], removed: false },
    ],
  });
});

test('a sheet that is written out in the shown words reads back the same', () => {
  const { st, gunman } = example();
  speakFinnish();
  const text = writeSheet(st.state, sheet(st, gunman), words);
  expect(text).toMatch(/^Ensisijainen\n/);
  expect(readSheet(text, st.state.columns, words)).toEqual(
    readSheet(writeSheet(st.state, sheet(st, gunman)), st.state.columns),
  );
});

test('someone of the draw who was brought on in one language has left the wings in every language', () => {
  const { st, aino, phones } = example();
  const part = 'a customs officer who takes bribes';
  expect(isPartTaken(aino.state, part)).toBe(false);
  st.act(bringOn(part, { name: 'Reiska', traits: [] }));
  meet(...phones);
  const made = Object.values(aino.state.characters).at(-1);
  expect(made.traits[0].value.name).toBe('customs officer');
  expect(isPartTaken(aino.state, part)).toBe(true);
});

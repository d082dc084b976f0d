import { expect, test } from 'vitest';
import { readSheetLines, writeSheet } from '../../src/games/d0/sheet-text.ts';
import { emptyD0 } from '../../src/games/d0/state.ts';
import { addTraits } from '../../src/games/d0/traits.ts';
import { withoutMarkup } from '../../src/table/markdown.ts';
import { VETERAN } from './sheets.ts';
import { example, make, sheet, spend, spent, trait } from './support.ts';

const { columns } = emptyD0();
const readSheet = (text, held, chosen) => readSheetLines(withoutMarkup(text), held, undefined, chosen);
const read = (text, held = columns, chosen = {}) =>
  readSheet(text, held, chosen).traits.map(
    ({ name, column, attributes }) => `${column}/${name}/${attributes.map((each) => each.text).join('+')}`,
  );

const CLEAN = [
  'primary/Trickshot/revolver specialist+quickdraw',
  'primary/Steady Hand/',
  'secondary/Soldier/by the rules',
];

test.each([
  [
    'dashes',
    'Primary\n- Trickshot\n  - revolver specialist\n  - quickdraw\n- Steady Hand\nSecondary\n- Soldier\n  - by the rules',
  ],
  [
    'no bullets',
    'Primary:\n\tTrickshot\n\t\trevolver specialist\n\t\tquickdraw\n\tSteady Hand\nSecondary:\n\tSoldier\n\t\tby the rules',
  ],
  [
    'uneven indents',
    ' primary\n- Trickshot\n       - revolver specialist\n   - quickdraw\n - Steady Hand\n   SECONDARY\n     - Soldier\n      - by the rules',
  ],
  [
    'a trait indented too far',
    'Primary\nTrickshot\n    revolver specialist\n    quickdraw\n  Steady Hand\nSecondary\nSoldier\n by the rules',
  ],
  [
    'mixed bullets',
    'Primary\n* Trickshot\n   + revolver specialist\n  – quickdraw\n• Steady Hand\nSecondary\n— Soldier\n\t> by the rules',
  ],
  [
    'a word processor’s, with no indents',
    '\ufeffPrimary (refresh 2)\r\n•\tTrickshot\r\no\trevolver specialist\r\no\tquickdraw\r\n•\tSteady Hand\r\n\r\nSecondary traits – 3 frames\r\n\uf0b7 Soldier\r\n◦ by the rules\r\n',
  ],
  [
    'numbers and letters',
    'Column 1\n1. Trickshot\na) revolver specialist\nb) quickdraw\n2) Steady Hand\nColumn 2\nA. Soldier\n- by the rules',
  ],
  [
    'Markdown',
    '## Primary\n- **Trickshot**\n    - *revolver specialist*\n    - quickdraw\n- [ ] Steady Hand\n\n---\n## Secondary\n- Soldier\n    - by the rules',
  ],
  [
    'doubled bullets',
    'Primary\n* Trickshot\n** revolver specialist\n** quickdraw\n* Steady Hand\nSecondary\n- Soldier\n-- by the rules',
  ],
  [
    'no-break spaces',
    'Trickshot\n\u00a0\u00a0revolver specialist\n\u00a0 \u00a0quickdraw\nSteady Hand\nSecondary\nSoldier\n\u3000by the rules',
  ],
  ['brackets', 'Primary: Trickshot (revolver specialist, quickdraw), Steady Hand\nSecondary: Soldier (by the rules)'],
  [
    'colons and worths',
    'Trickshot ×8: revolver specialist; quickdraw\nSteady Hand (2)\nSecondary\nSoldier [4] (by the rules)',
  ],
  [
    'how and why, not indented',
    'Traits:\nTrickshot\nHow: revolver specialist\nwhy - quickdraw\nSteady Hand\nSecondary\nSoldier\n(how) by the rules',
  ],
  [
    'columns as bullets',
    '- Primary\n  - Trickshot\n    - revolver specialist\n    - quickdraw\n  - Steady Hand\n- Secondary\n  - Soldier\n    - by the rules',
  ],
  [
    'another table’s columns',
    'Body:\n- Trickshot\n  - revolver specialist\n  - quickdraw\n- Steady Hand\nMind:\n- Soldier\n  - by the rules',
  ],
])('a sheet with %s reads as a clean one', (_, text) => {
  expect(read(text)).toEqual(CLEAN);
});

test('capitals in attributes and uneven indents do not confuse the levels', () => {
  expect(read('- Acrobat\n     - Parallel bars\n   - Since age 5\n - Fit\n    - Gymnastics\n- Fast')).toEqual([
    'primary/Acrobat/Parallel bars+Since age 5',
    'primary/Fit/Gymnastics',
    'primary/Fast/',
  ]);
  expect(read('- Fit\n - Fast\n- Strong')).toEqual(['primary/Fit/', 'primary/Fast/', 'primary/Strong/']);
  expect(read('Fit\n Gymnastics\nStrong')).toEqual(['primary/Fit/Gymnastics', 'primary/Strong/']);
});

test.each([
  ['Name: Gunman\n- Trickshot', 'Gunman'],
  ['# Gunman\n- Trickshot', 'Gunman'],
  ['Gunman\nPrimary\n- Trickshot', 'Gunman'],
  ['Trickshot\nSecondary\n- Soldier', ''],
  ['Trickshot\nSteady Hand', ''],
])('the name in %j is %j', (text, name) => {
  expect(readSheet(text, columns).name).toBe(name);
});

test('one line makes an opponent, and signs that belong to a name stay in it', () => {
  expect(read('Brawler (dirty, big), C++; Quick ++')).toEqual([
    'primary/Brawler/dirty+big',
    'primary/C++/',
    'primary/Quick/+',
  ]);
  expect(read('Sniper (1,000 hours)\n3.5 tonnes of grit')).toEqual([
    'primary/Sniper/1,000 hours',
    'primary/3.5 tonnes of grit/',
  ]);
  expect(read(' \n-\n')).toEqual([]);
});

test('a sheet written out reads back the same, and pasting it again changes nothing', () => {
  const { st } = example();
  const id = make(st, 'Sergeant', null, `${VETERAN}\n- Brawler ++\n- Odd\n  - how: ?\n  - named`);
  spend(st, id, 'Night Owl');
  const { traits } = readSheet(writeSheet(st.state, sheet(st, id)), columns);
  expect(traits).toHaveLength(20);
  expect(traits).toEqual(Object.values(sheet(st, id).traits).map(({ value }) => value));
  expect(st.act(addTraits(id, traits))).toBeUndefined();

  st.act(addTraits(id, readSheet('Night Owl (a; b)\nNew', columns).traits));
  expect(trait(st, id, 'Night Owl').value.attributes).toHaveLength(2);
  expect(trait(st, id, 'New')).toBeDefined();
  expect(spent(st, id)).toEqual(['Night Owl']);
});

test.each([
  ['Tilda\n- Locksmith\n  - by touch\n- Quiet Step', 'Tilda'],
  ['Tilda\n  Locksmith\n    by touch\n  Quiet Step', 'Tilda'],
  ['Tilda:\n- Locksmith\n  - by touch\n- Quiet Step', 'Tilda'],
  ['**Tilda**\n1. Locksmith (by touch)\n2. Quiet Step', 'Tilda'],
  ['- Tilda\n  - Locksmith\n    - by touch\n  - Quiet Step', 'Tilda'],
  ['Tilda\n\nLocksmith (by touch)\nQuiet Step', 'Tilda'],
  ['Tilda\nTraits:\nLocksmith (by touch), Quiet Step', 'Tilda'],
  ['Tilda\nShe has these traits:\n- Locksmith (by touch)\n- Quiet Step', 'Tilda'],
  ['The thief has the following traits:\n- Locksmith\n  - by touch\n- Quiet Step', ''],
  ['Our thief looks like this:\n\nLocksmith\n  by touch\nQuiet Step', ''],
  ['Locksmith\n- by touch\nQuiet Step', ''],
  ['Locksmith\n  by touch\n\nQuiet Step', ''],
])('what stands over the traits is none of them: %j', (text, name) => {
  expect([readSheet(text, columns).name, read(text)]).toEqual([
    name,
    ['primary/Locksmith/by touch', 'primary/Quiet Step/'],
  ]);
});

test('commas part traits on any line, but not a phrase in a list or the attributes after a colon', () => {
  expect(read('Fast, brave\nSly: by night, indoors\nSecondary\n- Fit; Loud\n- Tall, dark and handsome')).toEqual([
    'primary/Fast/',
    'primary/brave/',
    'primary/Sly/by night+indoors',
    'secondary/Fit/',
    'secondary/Loud/',
    'secondary/Tall, dark and handsome/',
  ]);
});

test.each(['Brawler++', 'Brawler + +', 'Brawler+ (dirty)', 'Brawler (dirty)+'])('%s has two attributes', (text) => {
  expect(readSheet(text, columns).traits).toMatchObject([{ name: 'Brawler', attributes: { length: 2 } }]);
});

test('a name that would be taken apart is written in quotes', () => {
  const { st } = example();
  const id = make(st, 'Clerk', null, '"Smith, Wesson" ++\n"Notepad++"\n  - at night');
  expect(read(writeSheet(st.state, sheet(st, id)))).toEqual(['primary/Smith, Wesson/+', 'primary/Notepad++/at night']);
});

test.each([
  'Primary\n- Strong\nMental\n- Clever\n- Wise',
  'Primary\n- Strong\n\nCourtly Arts\n- Clever\n- Wise',
  'Primary\n  Strong\nCourt\n  Clever\n  Wise',
  '- Primary\n  - Strong\n- Court\n  - Clever\n  - Wise',
  'Physical\n- Strong\nMental\n- Clever\n- Wise',
  'Tilda\n**Warfare**\n* Strong\n**Social**\n* Clever\n* Wise',
  'Primary\nStrong\n\nMental\nClever\nWise',
  'Primary\nStrong\nMental\n- Clever\n- Wise',
  '- Strong\nCourt\n- Clever\n- Wise',
  '---\nname: Tilda\ntags: [pc]\n---\nBody:\n1. [[Strong]]\nMind:\n1. Clever\n2. Wise',
])('a plain heading that the table lacks means the next column: %j', (text) => {
  expect(read(text)).toEqual(['primary/Strong/', 'secondary/Clever/', 'secondary/Wise/']);
  expect(readSheet(text, columns).name).toBe(text.includes('Tilda') ? 'Tilda' : '');
});

test.each(['Secondary\n- Fit\nTertiary\n- Sly', 'Secondary\nFit\nTertiary\nSly', 'Secondary: Fit\nTertiary: Sly'])(
  'so does a default column that was removed: %j',
  (text) => {
    expect(read(text, columns.toSpliced(2, 1))).toEqual(['secondary/Fit/', 'reserve/Sly/']);
  },
);

test('a trait over its attributes is no heading, until someone says that it is', () => {
  expect(read('Primary\nSpy\n- Old hand\nMental\n- Wise')).toEqual(['primary/Spy/Old hand', 'secondary/Wise/']);
  const text = 'Acrobat\n- Parallel bars\n- Since age 5\nFit\n- Gymnastics';
  expect(read(text)).toEqual(['primary/Acrobat/Parallel bars+Since age 5', 'primary/Fit/Gymnastics']);
  const { parts } = readSheet(text, columns);
  expect(parts.map(({ role }) => role)).toEqual(['trait', 'attribute', 'attribute', 'trait', 'attribute']);
  expect(read(text, columns, { [parts[2].key]: 'ignore', [parts[3].key]: 'column' })).toEqual([
    'primary/Acrobat/Parallel bars',
    'secondary/Gymnastics/',
  ]);
});

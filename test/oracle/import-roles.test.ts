import { expect, test } from 'vitest';
import { entryAt } from '../../src/oracle/entry.ts';
import { tablesAsCsv } from '../../src/oracle/export.ts';
import { labelFor } from '../../src/oracle/numbering.ts';
import { EVEN, notesOf, OMENS, read, rowsOf, tableOf } from './support.ts';

const MOODS = ['10 Hostile', '25 Wary', '55 Civil', '10 Devoted'];
const moods = (row, between = '\n') => [10, 35, 90, 100].map((top, at) => row(top, MOODS[at].slice(3))).join(between);

test.each([
  moods((top, text) => `${text},${top}`),
  moods((top, text) => `${top} ${text}`),
  `Mood\n${moods((top, text) => `${String(top).slice(-2)}: ${text}`)}`,
  `d100\tMood\n${moods((top, text) => `${top}\t${text}`)}`,
  `| Roll | Mood |\n|-|-|\n${moods((top, text) => `| ${top} | ${text} |`)}`,
  `[${moods((top, text) => `{"Chance":${top},"Description":"${text}"}`, ',')}]`,
  `{${moods((top, text) => `"${top}":"${text}"`, ',')}}`,
])('rising numbers are the upper ends of ranges: %j', (text) => {
  expect(rowsOf(text)).toEqual(MOODS);
});

test.each([
  ['2d6;Mood\n5;A\n8;B\n12;C', ['10 A', '16 B', '10 C']],
  ['1|A\n10|B\n19|C\n20|D', ['1 A', '9 B', '9 C', '1 D']],
  ['10|A\n20|B\n30|C\n40|D', ['10 A', '20 B', '30 C', '40 D']],
  ['1|A\n2|B\n5|C', ['1 A', '2 B', '5 C']],
  ['Weight,Entry\n10,A\n35,B\n100,C', ['10 A', '35 B', '100 C']],
  ['1. A\n2. B\n3. C\n5. D\n6. E', ['1 A', '1 B', '1 C', '1 D', '1 E']],
  ['2n6 Sää\n5 tai vähemmän Sumu\n6-8 Sade\n9 tai enemmän Pouta', ['10 Sumu', '16 Sade', '10 Pouta']],
  ['2d6;Sää\nalle 6;Sumu\n6–8;Sade\nyli 8;Pouta', ['10 Sumu', '16 Sade', '10 Pouta']],
  ['2d6\nEnintään 5: Sumu\n6–8: Sade\nVähintään 9: Pouta', ['10 Sumu', '16 Sade', '10 Pouta']],
  ['2d6,Sky\nup to 5,A\n6-8,B\nmore than 8,C', ['10 A', '16 B', '10 C']],
  ['2d6*10 coins and 1d4*5 gems\nA_b_c', ['1 2d6*10 coins and 1d4*5 gems', '1 A_b_c']],
  [
    'Rope, torch, flint, knife\nSword, shield, helm, boots',
    ['1 Rope, torch, flint, knife', '1 Sword, shield, helm, boots'],
  ],
  ['Salt, stolen from a tomb, and cursed', ['1 Salt, stolen from a tomb, and cursed']],
  ['[beast](s) come\nFog &amp; rain', ['1 [beast](s) come', '1 Fog & rain']],
  ['Fog: thick\nSun: warm', ['1 Fog: thick', '1 Sun: warm']],
])('%j', (text, rows) => {
  expect(rowsOf(text)).toEqual(rows);
});

test.each([
  '| | |\n|-|-|\n| d6 | Omen |\n| 1-3 | Fog |\n| 4-5 | Salt, stolen |\n| 6 | Näkki |',
  '| Omens | |\n|-|-|\n| __Heitto__ | __Enne__ |\n| 1-3 | Fog |\n| 4-5 | Salt, stolen |\n| 6 | Näkki |',
  '| Column 1 | Column 2 |\n|-|-|\n| Roll | Result |\n| 1-3 | Fog |\n| 4-5 | Salt, stolen |\n| 6 | Näkki |',
  '| | | | |\n|-|-|-|-|\n| 1-3 | Fog | 6 | Näkki |\n| 4-5 | Salt, stolen | | |',
  '| | | | | |\n|-|-|-|-|-|\n| d6 | Omen | | d6 | Omen |\n| 1-3 | Fog | | 4-5 | Salt, stolen |\n| 6 | Näkki |',
  '> [!note] Omens\n> | d6 | Omen |\n> |---|\n> | 1-3 | [[Weather|Fog]] |\n> | 4-5 | Salt, stolen |\n> | 6 | Näkki |\nRoll at dusk.',
  'Omens\n=====\n1-3 Fog\n4-5 Salt, *stolen*\n6 [[Spirits#Water|Näkki]]',
  '1-3\t[[Fog]]\n4-5\t[[Salt]], stolen\n6\t[[Spirits|Näkki]]',
  'table_type: weighted\n3|Fog\n2|Salt, stolen\n1|Näkki',
  '{"tags":["a"],"authors":[{"name":"Ada"}],"tables":[{"name":"Omens","tags":["b"],"entries":[{"value":"Fog","weight":3},{"value":"Salt, stolen","weight":2},{"value":"Näkki","weight":1}]}]}',
  '{"seeAlso":["a","b"],"results":[{"minRoll":1,"maxRoll":3,"result":"Fog"},{"minRoll":4,"maxRoll":5,"result":"Salt, stolen"},{"minRoll":6,"maxRoll":6,"result":"Näkki"}]}',
  '{"a":{"b":{"items":[{"range":{"min":1,"max":3},"text":"Fog"},{"range":{"min":4,"max":5},"text":"Salt, stolen"},{"range":{"min":6,"max":6},"text":"Näkki"}]}}}',
  '[{"range":["1","3"],"text":"Fog"},{"range":["4","5"],"text":"Salt, stolen"},{"range":["6","6"],"text":"Näkki"}]',
  '{"omens":{"1-3":"Fog","4-5":"Salt, stolen","6":"Näkki"}}',
  '{"omens":{"Fog":3,"Salt, stolen":2,"Näkki":1}}',
  '[[3,"Fog"],[2,"Salt, stolen"],[1,"Näkki"]]',
])('headers, links and settings are no part of a row: %j', (text) => {
  expect(rowsOf(text)).toEqual(OMENS);
});

test.each([
  '| |\n|-|\n| **Enne** |\n| Fog |\n| Salt, stolen |\n| Näkki |',
  '| |\n|-|\n| **Fog** |\n| **Salt, stolen** |\n| **Näkki** |',
  '---\ntitle: Omens\ntags:\n  - river\n---\nFog\nSalt, stolen\nNäkki',
  'Title: Omens\nAuthor: Ada\n\nFog\nSalt, stolen\nNäkki',
  '# Omens\ntable_type: meaning\nsubject: river\n\n- [[Fog]]\n- Salt, stolen\n- Näkki',
  'Fog\n**Salt**, stolen\n[Näkki](https://example.org/n)\nTable type: simple',
  '[{"name":"Omens","list":["Fog","Salt, stolen",{"text":"Näkki"}]},{"name":"More","list":["x"]}]',
  '{"stats":{"a":1,"b":2},"kinds":[{"name":"Day","omens":["Fog","Salt, stolen","Näkki"]}]}',
  '{"river":{"omens":{"day":["Fog","Salt, stolen","Näkki"],"night":["x"]}}}',
])('nor of a list with no numbers: %j', (text) => {
  expect(rowsOf(text)).toEqual(EVEN);
});

test.each([
  'Orla,Vesna,Old Mori,Tam',
  'Orla; Vesna; Old Mori; Tam',
  'Orla, Vesna, Old Mori and Tam.',
  'Orla, Vesna, Old Mori, and Tam',
  'River names\n\nOrla, Vesna, Old Mori,\nTam',
  'Women: Orla, Vesna, Old Mori, Tam\nMen: Borr, Fenn',
  '## Women\nOrla, Vesna, Old Mori, Tam\n\n## Men\nBorr, Fenn, Ulf',
])('a run of names is a row for each: %j', (text) => {
  expect(rowsOf(text)).toEqual(['1 Orla', '1 Vesna', '1 Old Mori', '1 Tam']);
});

const cardsOf = (text) =>
  read(text).tables.flatMap(({ dice, rows }) =>
    rows.map(({ range, text: words }) => `${labelFor(dice, range)} ${words}`),
  );

test.each([
  'Clubs\nTwo: Fog\nThree: Sun\nHearts\nFive: Hail\nSix: Rain',
  'Clubs\n2. Fog\n3. Sun\nHearts\n5. Hail\n6. Rain',
  '## ♣ Clubs (work)\n- 2: Fog\n- 3: Sun\n## ♥ Hearts (love)\n- 5: Hail\n- 6: Rain',
  '**Clubs/Wands**\n2 – Fog\n3 – Sun\n\n**Hearts/Cups**\n5 – Hail\n6 – Rain',
  'Two of Wands/Clubs: Fog\n3 of Clubs (Wands): Sun\nFive of Hearts / Five of Cups: Hail\n6♥/Cups: Rain',
  'Card,Omen\n2 of Clubs (Staves),Fog\n3 of Clubs / Wands,Sun\n5 of Cups/Hearts,Hail\n6 of Hearts or Cups,Rain',
  'Suit,Rank,Omen\nClubs/Wands,2,Fog\nClubs/Wands,3,Sun\nHearts/Cups,5,Hail\nHearts/Cups,6,Rain',
])('cards keep their suits: %j', (text) => {
  expect(cardsOf(text)).toEqual(['2♣ Fog', '3♣ Sun', '5♥ Hail', '6♥ Rain']);
});

test.each(['Joker (red)', 'Black Joker', 'Joker 2', 'Joker, black', 'The Joker', '🃏'])(
  '“%s” leaves the other rows their cards',
  (joker) => {
    for (const between of ['\t', ': ', ' | '])
      expect(cardsOf(['A♥#Fog', `${joker}#Hail`, '2♥#Sun', 'K♠#Rain'].join('\n').replaceAll('#', between))).toEqual([
        'A♥ Fog',
        'Joker Hail',
        '2♥ Sun',
        'K♠ Rain',
      ]);
  },
);

test('so does a row that is no card at all', () => {
  expect(cardsOf('Card,Omen\nA♥,Fog\n2♥,Sun\nK♠,Rain\nBlank,Hail')).toEqual([
    'A♥ Fog',
    '2♥ Sun',
    'K♠ Rain',
    'Joker Hail',
  ]);
});

test('dice in brackets are no missing table, but a table of that name is still drawn from', () => {
  const text = '[1d6] wolves, [2d4+1 rats], [d100], [3d6x10] and [d6 weather]';
  expect(notesOf(`Fog\n${text}`)).toEqual([expect.stringContaining('“d6 weather”')]);
  const [own, die] = [tableOf('Road', ['[1d6] by [d4]']), tableOf('d4', ['a ford'])];
  expect(entryAt(own, 0, [die], () => 1)).toEqual({
    table: own.id,
    source: 'Road',
    row: 0,
    text: '[1d6] by a ford',
    characters: [],
  });
});

test.each([
  ['10|A\n35|B\n100|C', 0, 'roll', 'weight', ['10 A', '35 B', '100 C']],
  ['10|A\n20|B\n30|C\n40|D', 0, 'weight', 'roll', ['10 A', '10 B', '10 C', '10 D']],
  ['3,A\n1,B', 0, 'weight', 'ignore', ['1 A', '1 B']],
  ['d4,Result,Cost\n1-3,A,1\n4,B,5', 2, 'ignore', 'weight', ['1 A', '5 B']],
  ['d4,Result,Notes\n1-3,A,wet\n4,B,dry', 2, 'ignore', 'text', ['3 A — wet', '1 B — dry']],
  ['Name,Trade\nAda,smith\nBo,spy', 0, 'text', 'ignore', ['1 smith', '1 spy']],
  ['1 Ring\n2 Towers', 0, 'roll', 'text', ['1 1 Ring', '1 2 Towers']],
  ['7 swans\n3 hens\n9 ladies', 0, 'text', 'weight', ['7 swans', '3 hens', '9 ladies']],
])('in %j, column %i is read as %s and can be made %s', (text, index, guess, role, rows) => {
  const { key, role: shown } = read(text).columns[0][index];
  const roles = { [key]: role };
  expect([shown, rowsOf(text, '', { roles }), read(text, '', { roles }).columns[0][index].role]).toEqual([
    guess,
    rows,
    role,
  ]);
});

test.each(['Ada,smith\nBo,spy', 'Fog\n"Salt, stolen"', '- **Fog**\n- [[Sun]]', 'Arrows, 20\nRope, 5', 'Table: A\n1:x'])(
  'a paste and a file of any name read alike: %j',
  (text) => {
    for (const name of ['a.csv', 'a.md', 'a.json', 'a.ipt'])
      expect(rowsOf(Buffer.from(text), name)).toEqual(rowsOf(text));
  },
);

test('CSV has the separator and the decimal mark of the reader’s Excel', () => {
  const tables = [tableOf('Sää', [[1.5, 'Sumu; sade']])];
  expect(tablesAsCsv(tables, ['en', 'fi-FI'])).toBe('\ufeffTable;Weight;Entry\r\nSää;1,5;"Sumu; sade"\r\n');
  expect(tablesAsCsv(tables, ['en-GB'])).toBe('\ufeffTable,Weight,Entry\r\nSää,1.5,"Sumu; sade"\r\n');
});

test.each(['*', '_', '*a _b ', '> ', '- ', '[', '~'])('Markdown nested deep in %j ends', (piece) => {
  const run = piece.repeat(1900 / piece.length);
  expect(rowsOf(`# T\n1. Fog\n2. ${run}x${run}`)).toHaveLength(2);
});

import { describe, expect, test } from 'vitest';
import { readTables } from '../../src/oracle/import/read.ts';
import { notesOf, read, rowsOf } from './support.ts';

const OMENS = ['3 Fog', '2 Salt, stolen', '1 Näkki'];
const EVEN = ['1 Fog', '1 Salt, stolen', '1 Näkki'];

describe('lists and book pastes', () => {
  test.each([
    ['dashes', '- Fog\n- Salt, stolen\n- Näkki', EVEN],
    ['tight dashes', '-Fog\n-Salt, stolen\n-Näkki', EVEN],
    ['Word bullets', '\uf0b7\tFog\n\uf0b7\tSalt, stolen\n\uf0b7\tNäkki', EVEN],
    ['a title over wrapped bullets', 'Omens\n* Fog\n* Salt,\n  stolen\n* Näkki', EVEN],
    ['Word numbering', '1.\tFog\n2.\tSalt, stolen\n3.\tNäkki', EVEN],
    ['brackets', '(1) Fog\n(2) Salt, stolen\n(3) Näkki', EVEN],
    ['letters', 'a) Fog\nb) Salt, stolen\nc) Näkki', EVEN],
    ['every item numbered 1', '1. Fog\n1. Salt, stolen\n1. Näkki', EVEN],
    ['a list that starts late', '11. Fog\n12. Salt, stolen\n13. Näkki', EVEN],
    ['counting down', '3 Fog\n2 Salt, stolen\n1 Näkki', EVEN],
    ['one line', '1. Fog 2. Salt, stolen 3. Näkki', EVEN],
    ['a header over plain lines', 'd3 The omen is...\nFog\nSalt, stolen\nNäkki', EVEN],
    ['decomposed accents, hard spaces, old Mac line ends', 'Fog\rSalt,\u00a0stolen\rNa\u0308kki', EVEN],
    ['every dash', '1—3 Fog\n4 − 5 Salt, stolen\n6 Näkki', OMENS],
    ['colons and words', '1 to 3: Fog\n4..5: Salt, stolen\n6: Näkki', OMENS],
    ['a dash before the words', '1-3 - Fog\n4-5 - Salt, stolen\n6 - Näkki', OMENS],
    ['bulleted ranges', '• 1-3 Fog\n• 4-5 Salt, stolen\n• 6 Näkki', OMENS],
    ['open ends', 'd6\n3 or less Fog\n4-5 Salt, stolen\n6+ Näkki', OMENS],
    ['a cell a line', 'Omens\nd6\nOmen\n1-3\nFog\n4-5\nSalt,\nstolen\n6\nNäkki', OMENS],
    ['double spacing', '1-3\n\nFog\n\n4-5\n\nSalt,\n\nstolen\n\n6\n\nNäkki', OMENS],
    ['numbers first, words after', '1-3\n4-5\n6\nFog\nSalt, stolen\nNäkki', OMENS],
    ['a page break', 'd6 Omen\n1-3 Fog\n47\nd6 Omen\n4-5 Salt, sto-\nlen\n6 Näkki\n\nChapter Four', OMENS],
    ['a header with no dice', 'Roll Result\n1-3 Fog\n4-5 Salt, stolen\n6 Näkki', OMENS],
    ['tabs and a wrapped line', 'Omens\nd6\tOmen\n1-3\tFog\n4-5\tSalt,\nstolen\n6\tNäkki', OMENS],
    ['tabs and a wrapped name', '1-3\tFog of\nOld Town\n4-6\tSun', ['3 Fog of Old Town', '3 Sun']],
    ['two columns', 'd6 Omen d6 Omen\n1 A 4 D\n2 B 5-6 E\n3 C', ['1 A', '1 B', '1 C', '1 D', '2 E']],
    ['three columns', '1 A 3 C 5 E\n2 B 4 D 6 F', ['1 A', '1 B', '1 C', '1 D', '1 E', '1 F']],
    ['two columns read across', '1 A 2 B\n3 C 4 D', ['1 A', '1 B', '1 C', '1 D']],
    ['00 for 100', '01-98 A\n99 B\n00 C', ['98 A', '1 B', '1 C']],
    ['00 for nothing', '00-09 A\n10-99 B', ['10 A', '90 B']],
    ['0 for 10', '1-8 A\n9-0 B', ['8 A', '2 B']],
    ['2d6', '2d6 Mood\n2 A\n3-5 B\n6-8 C\n9-11 D\n12 E', ['1 A', '9 B', '16 C', '9 D', '1 E']],
    ['2d6 with no header', '2-6 A\n7-9 B\n10-12 C', ['15 A', '15 B', '6 C']],
    ['d66', '11-16 A\n21-33 B\n34-66 C', ['6 A', '9 B', '21 C']],
    ['counts in rows', '1 2 goblins\n2 3d6 rats\n3 40 thieves', ['1 2 goblins', '1 3d6 rats', '1 40 thieves']],
    ['counts after dashes', '1 - Fog\n2 - 3 goblins\n3 - Sun', ['1 Fog', '1 3 goblins', '1 Sun']],
    ['a wrapped count', '1-3 A band of\n40 thieves\n4-6 Sun', ['3 A band of 40 thieves', '3 Sun']],
    ['a wrapped count that fits', '1 A band of\n2 thieves\n2 Sun\n3 Fog', ['1 A band of 2 thieves', '1 Sun', '1 Fog']],
    ['a wrapped range', '1-3 You meet\n2-8 goblins\n4-6 Sun', ['3 You meet 2-8 goblins', '3 Sun']],
    ['a wrapped 1', '1-3 Fog for\n1 hour\n4-6 Sun', ['3 Fog for 1 hour', '3 Sun']],
    ['wrapped dice', 'd4\n1-2 Fog for\n1d6 hours\n3-4 Sun', ['2 Fog for 1d6 hours', '2 Sun']],
    ['a count in the last row', '1-3 Sun\n4-6 A band of\n7 thieves', ['3 Sun', '3 A band of 7 thieves']],
    ['a count on the line after its range', '1-3\n4 thieves\n4-6\nSun', ['3 4 thieves', '3 Sun']],
    ['a row in lower case', '1 Fog\n2 sun\n4 Hail\n5 Rain', ['1 Fog', '1 sun', '1 Hail', '1 Rain']],
    ['pairs', '1,2 A\n3/4 B\n5 or 6 C', ['2 A', '2 B', '2 C']],
    ['a footnote', '1-3 Fog\n4-5 Salt, stolen\n6 Näkki\n* Only at night.', OMENS],
    ['a wrapped count among small letters', '1-2 a fare of\n3 coins\n3-4 salt', ['2 a fare of 3 coins', '2 salt']],
    ['counts after bullets', '- 1 ring\n- 2 towers', ['1 1 ring', '1 2 towers']],
    ['a title set apart', 'Omens\n\nFog on the water\nA bell at noon', ['1 Fog on the water', '1 A bell at noon']],
    ['a number in the title', '4 Omens\n1 Fog\n2 Salt, stolen\n3 Näkki', EVEN],
    ['a wrapped name with a number', '1-3 Sun\n4-6 Ali and his\n40 Thieves', ['3 Sun', '3 Ali and his 40 Thieves']],
    ['an overlap at the start', '1-3 A\n1-4 B\n5-6 C', ['3 A', '4 B', '2 C']],
    ['rows out of order', '4-5 B\n6 C\n1-3 A', ['2 B', '1 C', '3 A']],
    ['a description under the header', 'd3 Omens\n### What is seen?\nFog\nSalt, stolen\nNäkki', EVEN],
    ['numbers as results', 'd6 Gold\n1-3 10\n4-6 50', ['3 10', '3 50']],
    ['commas before numbers', '1-3 Rats, 12\n4-6 Bats, 20', ['3 Rats, 12', '3 Bats, 20']],
  ])('%s', (_name, text, rows) => {
    expect(rowsOf(text)).toEqual(rows);
  });

  test.each([
    '40 thieves\n3 witches\n7 swans',
    'A ferryman\n2 sisters\n3 goats\nA mill',
    '1 silver ring\nA key\nA map',
    '2-8 goblins\n1-4 ogres\n3-12 rats',
    '2d6 goblins\nA dragon\nd4 ogres',
    '1,000 rats\n2,500 coins\nA cat',
    '1.5 miles of rope\n2.5 tons of salt',
    'Salt, stolen\nBread, stale\nWine, sour',
    'Salt; and then some\nA result; a bad one',
    'A chance, at last\nHigh, and dry\nText, unread',
    '"Halt!" she cries\nA bell\n"Who goes there?"',
    '[who] meets [whom]\nA bell',
    '<img src=x onerror=alert(1)>\n<script>alert(1)</script>',
    'A. Smith\nJ. Jones\nB. Brown',
    '#1 fan of the duke\nA bell\nA rope',
    'A lone line',
    'Arrows, 20\nTorches, 6\nRope',
    'Rope\nDice, loaded',
    'Dice, loaded\nRope, 50\nSalt, stolen\nWine, sour',
    '10\n20\n50',
  ])('plain lines stay as they are: %j', (text) => {
    expect(rowsOf(text)).toEqual(text.split('\n').map((line) => `1 ${line}`));
  });

  test('several tables in one paste keep their titles', () => {
    const { tables } = read('Omens\nd4 Omen\n1-2 A\n3-4 B\nWeather\nd4 Sky\n1-3 C\n4 D\n\nLoot (d2)\n1 E\n2 F');
    expect(tables.map(({ name, rows }) => [name, rows.map(({ text }) => text).join()])).toEqual([
      ['Omens', 'A,B'],
      ['Weather', 'C,D'],
      ['Loot', 'E,F'],
    ]);
  });

  test('faults are named with their line, and real dice still find the printed rows', () => {
    const text = 'd20 Omen\n1-5 A\n5-9 B\n12-19 [C]';
    expect(read(text).tables[0]).toMatchObject({
      dice: 'd20',
      rows: [{ range: [1, 5] }, { range: [5, 9] }, { range: [12, 19] }],
    });
    expect(notesOf(text)).toEqual([
      expect.stringMatching(/^3 An overlap.* 5 /),
      '4 A gap: no row has 10–11.',
      '4 A gap: no row has 20.',
      expect.stringMatching(/^4 There is no table called “C”/),
    ]);
  });

  test('a clean table has nothing to check', () => {
    expect(notesOf('Omens\nd6 Omen\n1-3 A ferryman who\nwaits\n4-6 Fog')).toEqual([]);
  });

  test('every guess can be overruled', () => {
    expect(rowsOf('1 ring\n2 keys', '', { asLines: true })).toEqual(['1 1 ring', '1 2 keys']);
  });
});

describe('spreadsheets, by paste and by file', () => {
  describe.each(['', 'sheet.csv'])('named %j', (name) => {
    test.each([
      ['tabs', 'Roll\tResult\n1-3\tFog\n4-5\tSalt, stolen\n6\tNäkki', OMENS],
      ['bars', '01-03|Fog\n04-05|Salt, stolen\n06|Näkki', OMENS],
      ['another order and case', 'ENTRY;WEIGHT\r\nFog;3\r\nSalt, stolen;2\r\nNäkki;1\r\n', OMENS],
      ['no header', '3,Fog\n2,"Salt, stolen"\n1,Näkki', OMENS],
      ['no header, words first', 'Fog,1-3\n"Salt, stolen",4-5\nNäkki,6', OMENS],
      ['no header, counted rows', '1,Fog\n2,"Salt, stolen"\n3,Näkki', EVEN],
      ['no header and no quotes', '3,Fog\n2,Salt, stolen\n1,Näkki', OMENS],
      ['a header and no quotes', 'Weight,Entry\n3,Fog\n2,Salt, stolen\n1,Näkki', OMENS],
      ['headings that we do not know', 'Kerroin;Enne\n3;Fog\n2;Salt, stolen\n1;Näkki', OMENS],
      ['minimum and maximum', 'Max,Result,Min\n3,Fog,1\n5,"Salt, stolen",4\n6,Näkki,6', OMENS],
      ['bounds as exponents', 'Min,Max,Result\n1e0,3e0,Fog\n4e0,5e0,"Salt, stolen"\n6e0,6e0,Näkki', OMENS],
      ['colons', 'Weight:Entry\n3:Fog\n2:Salt, stolen\n1:Näkki', OMENS],
      ['a count beside the rolls', 'Number,d6,Omen\n9,1-3,Fog\n2,4-5,"Salt, stolen"\n4,6,Näkki', OMENS],
      [
        'everyday headings',
        'Name,Description\nFog,thick and wet\n"Salt, stolen",from a tomb\nNäkki,under the mill',
        EVEN,
      ],
      ['bounds with no header', '1,3,Fog\n4,5,"Salt, stolen"\n6,6,Näkki', OMENS],
      ['upper bounds alone', 'Max,Result\n3,Fog\n5,"Salt, stolen"\n6,Näkki', OMENS],
      ['an index beside weights', '#,Entry,Weight\n1,Fog,3\n2,"Salt, stolen",2\n3,Näkki,1', OMENS],
      ['an index with no header', '1,Fog,3\n2,"Salt, stolen",2\n3,Näkki,1', OMENS],
      [
        'extra columns',
        'Id,Notes,d6,Omen,Page\n7,a long note indeed,1-3,Fog,4\n8,,4-5,"Salt, stolen",4\n9,,6,Näkki,5',
        OMENS,
      ],
      [
        'titles and empty rows',
        'Omens,,\nExported,2025-03-01,\n,,\n,Roll,Result\n,1-3,Fog\n,,\n,4-5,"Salt, stolen"\n,6,Näkki\n,,',
        OMENS,
      ],
      ['a separator hint', 'sep=;\nRoll;Result\n1-3;Fog\n4-5;Salt, stolen\n6;Näkki', OMENS],
      ['spaces after separators', 'Weight, Entry\n3, Fog\n2, "Salt, stolen"\n1, Näkki', OMENS],
      ['a line break in a cell', 'Weight,Entry\n3.0,Fog\n2e0,"Salt,\nstolen"\n１,Näkki', OMENS],
      ['a total', 'Entry,Weight\nFog,3\n"Salt, stolen",2\nNäkki,1\nNever,0\nTotal,6', OMENS],
      ['American dates', 'Roll,Result\n3-Jan,Fog\n5-Apr,"Salt, stolen"\n6,Näkki', OMENS],
      ['German dates', 'W6;Ergebnis\n01. Mrz;Fog\n04. Mai;Salt, stolen\n6;Näkki', OMENS],
      ['full dates', '1/3/2025,Fog\n2025-04-05,"Salt, stolen"\n6,Näkki', OMENS],
      ['dates as day numbers', 'd6,Omen\n45660,Fog\n45752,"Salt, stolen"\n6,Näkki', OMENS],
      ['dates with a year for a day', 'd100,Omen\nJan-50,A\n51-99,B\n0,C', ['50 A', '49 B', '1 C']],
      ['ranges guarded from Excel', 'Roll,Result\n"=""1-3""",Fog\n\'4-5,"Salt, stolen"\n6,Näkki', OMENS],
      ['percentages', 'Entry;Chance\nA;62,5 %\nB;37,5 %', ['62.5 A', '37.5 B']],
      ['halves side by side', 'd4,Omen,d4,Omen\n1,A,3,C\n2,B,4,D', ['1 A', '1 B', '1 C', '1 D']],
      [
        'a stray quote',
        'Roll\tResult\n1\t"Halt!" she cries\n2\tFog\n3\t"Run"!',
        ['1 "Halt!" she cries', '1 Fog', '1 "Run"!'],
      ],
      ['numbers as results', 'Roll,Result\n1-3,10\n4-6,50', ['3 10', '3 50']],
      ['one row', 'Weight,Entry\n3,Fog', ['3 Fog']],
      ['no numbers', 'Entry,Source\nFog,a\n"Salt, stolen",b\nNäkki,c', EVEN],
    ])('%s', (_case, text, rows) => {
      expect(rowsOf(text, name)).toEqual(rows);
    });
  });

  test.each([
    'Omens\n\nEntry\nFog\n"Salt, stolen"\nNäkki',
    'Fog\nSalt, stolen\nNäkki',
    'Fog,\n"Salt, stolen",\nNäkki,',
  ])('one column: %j', (text) => {
    expect(rowsOf(text, 'one.csv')).toEqual(EVEN);
  });

  test('columns of words are tables of their own, or one entry on request', () => {
    const text = 'd2\tName\tTrade\n1\tAda\tsmith\n2\tBo\tspy';
    expect(read(text).tables.map(({ name }) => name)).toEqual(['Name', 'Trade']);
    expect(rowsOf(text, '', { joinColumns: true })).toEqual(['1 Ada — smith', '1 Bo — spy']);
  });

  test('tables stacked in one sheet come apart', () => {
    const { tables } = read('Omens,\nd2,Omen\n1,A\n2,B\n,\nSky,\nd4,Result\n1-3,C\n4,D', 'sheet.csv');
    expect(tables.map(({ name, rows }) => `${name} ${rows.length}`)).toEqual(['Omens 2', 'Sky 2']);
  });

  test('a bad number is named by its line, past a cell of two lines', () => {
    expect(notesOf('Weight,Entry\n1,"A\na"\nn/a,B\n2,\n3,C')).toEqual([
      expect.stringMatching(/^4 “n\/a” is not a number/),
      expect.stringMatching(/^5 This row has no words/),
    ]);
  });

  const sheet = 'Roll;Result\r\n1-3;Fog\r\n4-5;Salt, stolen\r\n6;Näkki\r\n';
  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${sheet}`)],
    ['UTF-16', Buffer.from(`\ufeff${sheet}`, 'utf16le')],
    ['UTF-16 with no mark', Buffer.from(sheet, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${sheet}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(sheet, 'latin1')],
    ['Mac Roman', Buffer.from(sheet.replace('ä', '\x8a'), 'latin1')],
  ])('%s', (_name, bytes) => {
    expect(rowsOf(bytes, 'sheet.csv')).toEqual(OMENS);
  });

  test.each([
    ['1\x963 \x93Caf\xe9\x94\n4\x966 It\x92s', ['3 “Café”', '3 It’s']],
    ['Yl\xe4p\xe4\xe4\nH\xe4\xe4y\xf6', ['1 Yläpää', '1 Hääyö']],
    ['\xd2\xf3\xec\xe0\xed\n\xd1\xee\xeb\xfc', ['1 Туман', '1 Соль']],
  ])('a code page is told by its letters (%#)', (bytes, rows) => {
    expect(rowsOf(Buffer.from(bytes, 'latin1'))).toEqual(rows);
  });
});

describe('Markdown, wikis and web pages', () => {
  test.each([
    ['no outer bars', 'd6 | Omen\n:-: | ---\n1-3 | **Fog**\n4-5 | [Salt](salt.md), *stolen*\n6 | [[Spirits\\|Näkki]]'],
    [
      'prose around it',
      '---\ntags: x\n---\n# Notes\nRoll at dusk.\n\n| Omen | Weight |\n|-|-|\n| Fog | 3 |\n| Salt,<br>stolen | 2 |\n| Näkki | 1 |\n\nThe end.',
    ],
    ['a row for a header', '| 1-3 | Fog |\n|---|---|\n| 4-5 | Salt, stolen |\n| 6 | Näkki |'],
    ['no divider', '| d6 | Omen |\n| 1-3 | Fog |\n| 4-5 | Salt, stolen |\n| 6 | Näkki |'],
    ['a list under a heading', '# Omens\n\n- **1-3** Fog\n- **4-5** Salt, stolen\n- **6** Näkki'],
    ['a fence', '```csv\nWeight,Entry\n3,Fog\n2,"Salt, stolen"\n1,Näkki\n```'],
    [
      'a wiki table',
      '{| class="wikitable"\n! d6 !! Omen\n|-\n| 1-3 || [[Fog]]\n|-\n| align=left | 4-5\n| Salt, stolen\n|-\n| 6 || Näkki\n|}',
    ],
    [
      'HTML',
      '<table><tr><th>d6<th>Omen<tr><td>1&ndash;3<td><b>Fog</b><tr><td>4-5<td>Salt, stolen<tr><td>6<td>N&auml;kki</table>',
    ],
    [
      'Abulafia',
      "Intro\n<sgdisplay iterations=\"4\">[main]</sgdisplay>\n<sgtable>\n;x\n1,y\n; Main\n3,'''Fog'''\n<!-- 1,no\n-->\n2, [[Salt (spice)|Salt]], stolen<br>\n1,N&#228;kki\n</sgtable>\n[[Category:Omens]]",
    ],
    ['Abulafia with no main', ';omen\n0,a comment\n3,Fog\n2,Salt, stolen\n1,Näkki\n;other\n1,x'],
  ])('%s', (_name, text) => {
    expect(rowsOf(text)).toEqual(OMENS);
  });

  test('Abulafia keeps empty rows, and names what it cannot run or find', () => {
    const text = ';main\n7,\n1,{{ucfirst:[who]}} of [Towns.name]\n;who\n1,a nun';
    expect(rowsOf(text)).toEqual(['7 ', '1 [who] of [Towns.name]']);
    expect(notesOf(text)).toEqual([
      expect.stringMatching(/^3 .*“ucfirst” is not run/),
      expect.stringMatching(/^3 .*“Towns.name”/),
    ]);
    expect(read(text, '', { known: [{ name: 'name', collection: 'Towns', rows: [] }] }).notes).toHaveLength(1);
  });
});

describe('JSON', () => {
  const ranges = [
    [1, 3],
    [4, 5],
    [6, 6],
  ];
  const texts = ['<p>Fog</p>', 'Salt,&nbsp;@Compendium[dnd5e.items.x]{stolen}', 'Näkki<script>alert(1)</script>'];
  const foundry = (row, more = {}) =>
    JSON.stringify({
      name: 'Omens',
      formula: '1d5',
      results: ranges.map((range, at) => row(range, texts[at])),
      ...more,
    });
  const datasworn = (row) =>
    JSON.stringify({
      oracles: {
        a: {
          name: 'Signs',
          contents: {
            b: {
              name: 'Omens',
              dice: '1d6',
              rows: ranges.map((range, at) => row(range, ['__Fog__', '[Salt](id:x/y), stolen', 'Näkki'][at])),
            },
          },
        },
      },
    });

  test.each([
    ['old Foundry', foundry((range, text) => ({ type: 0, weight: 1, text, range }))],
    ['Foundry 13', foundry((range, description) => ({ type: 'text', name: '', description, range }))],
    ['Foundry with weights alone', foundry(([low, high], text) => ({ text, weight: high - low + 1 }))],
    ['Foundry with numbers as text', foundry((range, text) => ({ text, range: range.map(String) }))],
    [
      'a compendium',
      `${foundry((range, text) => ({ text, range }))}\n${foundry((range) => ({ text: 'x', range }), { name: 'More' })}`,
    ],
    ['a comment and a last comma', `// mine\n${foundry((range, text) => ({ text, range })).replace(/}$/, ',}')}`],
    ['Datasworn 0.0', datasworn(([min, max], text) => ({ min, max, text }))],
    ['Datasworn 0.1', datasworn(([min, max], text) => ({ roll: { min, max }, text }))],
    ['a list of objects', '[{"text":"Fog","weight":3},{"text":"Salt, stolen","weight":2},{"text":"Näkki","weight":1}]'],
  ])('%s', (_name, text) => {
    expect(rowsOf(text)).toEqual(OMENS);
  });

  test('Foundry rows that point to tables become references, and inline rolls are named', () => {
    const text = JSON.stringify({
      name: 'Road',
      results: [
        { type: 1, collection: 'RollTable', text: 'Omens', range: [1, 1] },
        { type: 'document', documentUuid: 'RollTable.abc', name: 'Loot', range: [2, 2] },
        { text: '[[/r 1d4]] wolves by @UUID[RollTable.def]{Places}', range: [3, 3] },
      ],
    });
    expect(rowsOf(text)).toEqual(['1 [Omens]', '1 [Loot]', '1 1d4 wolves by [Places]']);
    expect(notesOf(text)).toContainEqual(expect.stringMatching(/^Road, row 3 .*1d4.* is not run/));
  });

  test('Datasworn rows lead on to the oracles that they roll', () => {
    const oracle = (name, row) => ({ _id: `x/${name}`, name, rows: [{ min: 1, max: 2, text: name, ...row }] });
    const contents = { a: oracle('Town', { oracle_rolls: [{ oracle: 'x/Name' }] }), b: oracle('Name') };
    const text = JSON.stringify({ oracles: { places: { name: 'Places', contents } } });
    expect([rowsOf(text), notesOf(text)]).toEqual([['2 Town → [Name]'], []]);
  });
});

test.each([
  ['x'.repeat(5 * 1024 * 1024 + 1), /limit of 5 MB/],
  ['{\n"name": "Omens"\n"results": []\n}', /damaged at line 3/],
  ['{"name": "Omens", "results": []}', /no rows/],
  ['Weight,Entry\n', /no rows/],
  [Buffer.from('%PDF-1.7'), /PDF/],
  [Buffer.from('PK\x03\x04'), /Save the sheet as CSV/],
])('a refusal names its cause (%#)', (content, cause) => {
  expect(readTables({ fileName: '', content }).refusal).toMatch(cause);
});

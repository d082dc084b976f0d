import { describe, expect, test } from 'vitest';
import { EVEN, notesOf, OMENS, read, rowsOf } from './support.ts';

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
      expect.stringMatching(/^4 There is no deck called “C”/),
    ]);
  });

  test('a clean table has nothing to check', () => {
    expect(notesOf('Omens\nd6 Omen\n1-3 A ferryman who\nwaits\n4-6 Fog')).toEqual([]);
  });

  test('every guess can be overruled', () => {
    expect(rowsOf('1 ring\n2 keys', '', { asLines: true })).toEqual(['1 1 ring', '1 2 keys']);
  });
});

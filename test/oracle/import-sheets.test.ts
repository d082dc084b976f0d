import { describe, expect, test } from 'vitest';
import { EVEN, notesOf, OMENS, read, rowsOf } from './support.ts';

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
  ])('%s', (_name, bytes) => {
    expect(rowsOf(bytes, 'sheet.csv')).toEqual(OMENS);
  });

  test('Mac Roman is named as a guess, and is one choice from right', () => {
    const bytes = Buffer.from(sheet.replace('ä', '\x8a'), 'latin1');
    expect(notesOf(bytes, 'sheet.csv')[0]).toMatch(/does not say how its letters are stored/);
    expect(rowsOf(bytes, 'sheet.csv', { encoding: 'macintosh' })).toEqual(OMENS);
  });

  test.each([
    [
      'Mg\xb3a nad rzek\xb9\n\x8cwi\xeaty cz\xb3owiek si\xea \x9cmieje',
      ['1 Mgła nad rzeką', '1 Święty człowiek się śmieje'],
    ],
    [
      '\x96\xb6\x82\xcc\x92\x86\x82\xcc\x93\x6e\x82\xb5\x8e\xe7\n\x90\x85\x82\xcc\x89\xba\x82\xcc\x8f\xe0',
      ['1 霧の中の渡し守', '1 水の下の鐘'],
    ],
    ['1\x963 \x93Caf\xe9\x94\n4\x966 It\x92s', ['3 “Café”', '3 It’s']],
    ['Yl\xe4p\xe4\xe4\nH\xe4\xe4y\xf6', ['1 Yläpää', '1 Hääyö']],
    ['\xd2\xf3\xec\xe0\xed\n\xd1\xee\xeb\xfc', ['1 Туман', '1 Соль']],
  ])('a code page is told by its letters (%#)', (bytes, rows) => {
    expect(rowsOf(Buffer.from(bytes, 'latin1'))).toEqual(rows);
  });
});

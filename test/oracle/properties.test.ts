import fc from 'fast-check';
import Papa from 'papaparse';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { builtInDecks } from '../../src/oracle/decks/built-in.ts';
import { entrySchema, TableShared } from '../../src/oracle/events.ts';
import { tablesAsCsv, tablesAsText } from '../../src/oracle/export.ts';
import { readTables } from '../../src/oracle/import/read.ts';
import { asName, oneLine, splitCharacters } from '../../src/oracle/random-table.ts';
import { format } from '../../src/words/t.ts';
import { seededRoll } from '../support/seeded.ts';
import { drawFrom, read } from './support.ts';

const RUNS = { seed: 6, numRuns: Number(process.env.RUNS ?? 200) };
const ID = 'AAAAAAAAAAA';

const PIECES = [
  ...' \t,;|"\'=+-@#*_[]{}<>&\\.:–`',
  ...[
    '1',
    '2',
    '3',
    '00',
    '12',
    '1-3',
    '4-6',
    '3-Jan',
    '0.5',
    'd6',
    '2d6',
    'd66',
    'Roll',
    'Weight',
    'Entry',
    'Total',
    'main',
  ],
  ...[
    'Fog',
    'sun',
    'ä',
    '---',
    '<sgtable>',
    '<!--',
    '<tr>',
    '<table>',
    '{|',
    '&amp;',
    '0,roll: 4',
    'sep=',
    '```',
    'constructor',
  ],
];
const soup = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((parts) => parts.join(''));
const words = fc.oneof(soup(PIECES, 5), fc.constantFrom(...PIECES), fc.string({ unit: 'grapheme' })).map(oneLine);
const name = words.map(asName).filter(Boolean);
const row = fc.record(
  {
    weight: fc.oneof(fc.integer({ min: 1, max: 9 }), fc.constantFrom(0.5, 0.001, 1 / 3, 1.125, 45_660, 1_000_000)),
    text: words,
    characters: words.map(splitCharacters).filter((list) => list.length > 0),
  },
  { requiredKeys: ['weight', 'text'], noNullPrototype: true },
);
const printed = [
  '2d6\n2-6 A\n7 B\n8-12 C',
  '11-36 A\n41-66 B',
  'd20\n1-5 A\n5-9 B\n12-19 C',
  '00-09 A\n10-99 B',
  '3. A\n2. B\n1. C',
];
const table = fc
  .tuple(
    fc.record({ name, collection: name }, { requiredKeys: ['name'] }),
    fc.oneof(
      fc.record({ rows: fc.array(row, { minLength: 1 }) }),
      fc.constantFrom(...printed.map((text) => read(text).tables[0])),
    ),
  )
  .map(([names, body]) => ({ ...body, ...names }));
const tables = fc.uniqueArray(table, {
  minLength: 1,
  maxLength: 3,
  selector: (held) => `${held.collection}\n${held.name}`.toLowerCase(),
});

const EXPORTS = [
  ['text', tablesAsText, 'mine.txt'],
  ['CSV', tablesAsCsv, 'mine.csv'],
  ['Finnish CSV', (written) => tablesAsCsv(written, ['fi']), 'mine.csv'],
];

test.each(EXPORTS)(
  'export as %s, then import by file or by paste, is the identity',
  async (_format, write, fileName) => {
    const decks = builtInDecks.map(({ name, rows }) => ({
      name,
      rows: rows.map(({ emblems: _emblems, ...row }) => row),
    }));
    fc.assert(
      fc.property(tables, (written) => {
        expect(read(new TextEncoder().encode(write(written)), fileName).tables).toEqual(written);
        expect(read(write(written)).tables).toEqual(written);
      }),
      { ...RUNS, examples: [[decks]] },
    );
  },
);

test('no exported cell starts like a formula', () => {
  fc.assert(
    fc.property(tables, (written) => {
      expect(
        Papa.parse(tablesAsCsv(written), { delimiter: ',' })
          .data.flat()
          .filter((cell) => /^\s*[=+\-@]/.test(cell)),
      ).toEqual([]);
    }),
    RUNS,
  );
});

test('whatever comes in is refused with a reason, or gives tables that can be shared, drawn and exported', () => {
  const keys = fc.constantFrom(
    'results',
    'rows',
    'range',
    'text',
    'name',
    'min',
    'max',
    'roll',
    'weight',
    'formula',
    'oracle_rolls',
  );
  const json = fc
    .object({ key: keys, maxDepth: 3, values: [fc.nat(9), words, fc.constant(null), fc.double()] })
    .map((value) => JSON.stringify(value));
  const lines = fc.array(soup([...PIECES, ' ', ' ', ','], 5), { maxLength: 8 }).map((parts) => parts.join('\n'));
  const content = fc.oneof(lines, lines, lines, json, fc.string({ unit: 'binary' }), fc.uint8Array());
  fc.assert(
    fc.property(content, fc.constantFrom('', 'a.csv', 'a.md', 'a.json'), (given, fileName) => {
      const result = readTables({ fileName, content: given });
      if (result.refusal) return;
      const held = result.tables.map((draft) => ({ ...draft, id: ID }));
      for (const value of held) {
        v.parse(TableShared.schema, { table: ID, value, replaces: [] });
        v.parse(entrySchema, drawFrom(value, held, seededRoll(1)));
      }
      for (const [, write] of EXPORTS) expect(read(write(result.tables)).tables).toEqual(result.tables);
    }),
    { ...RUNS, numRuns: RUNS.numRuns * 5 },
  );
});

// Backtracking without bound on any of these would outlast the test runner's patience.
test.each([...' 1,"[<*_{-|`\\', '1 ', '1\n', '<!--', '[[', '{{a|', '<script', '"a"b,', '[a](', '1. a ', '\n'])(
  'a long run of %j ends',
  (piece) => {
    for (const [before, after] of [
      ['', ''],
      ['# T\n1 a ', 'x'],
      [';main\n1,', 'x'],
      ['Roll,Result\n1,', 'x'],
      ['"a",\n"b"', 'x'],
      ['Table: a\n', 'x'],
      ['a\n  b^2\n  ', 'x'],
    ]) {
      const result = readTables({ fileName: '', content: before + piece.repeat(10_000) + after });
      expect(format(result.refusal ?? result.format)).toBeTypeOf('string');
    }
  },
);

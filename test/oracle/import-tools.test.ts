import { describe, expect, test } from 'vitest';
import { readTables } from '../../src/oracle/import/read.ts';
import { format } from '../../src/words/t.ts';
import { notesOf, OMENS, read, rowsOf } from './support.ts';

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
  expect(format(readTables({ fileName: '', content }).refusal)).toMatch(cause);
});

import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { openScenario } from '../../src/app/library/scenario-file.ts';
import { decode } from '../../src/oracle/import/decode.ts';
import { readScenario } from '../../src/table/scenario/read.ts';
import { scenarioSchema } from '../../src/table/scenario/scenario.ts';
import { writeScenario } from '../../src/table/scenario/write.ts';
import { format } from '../../src/words/t.ts';
import { TOLLHOUSE as text } from './support.ts';

const { scenario: tollhouse } = readScenario(text);
const PNG = 'data:image/png;base64,iVBORw0KGgo=';
const read = (markdown) => {
  const { scenario, remarks, reason } = readScenario(markdown);
  return reason ? format(reason) : { ...scenario, remarks: remarks.map(format) };
};

test('a scenario written by hand is read whole', () => {
  expect(read(text)).toMatchObject({
    game: 'fantasy',
    title: 'The Drowned Tollhouse',
    pitch: 'The river has come for its tolls, and a wedding will not wait.',
    draw: [{ characters: ['the thrifty troll', 'the lord of the manor'] }],
    ready: [{ line: 'Ilse: ferrywoman 4, owes the river 3, wants her brother back' }, {}, {}],
    others: [
      {
        secrets: [
          { kind: 'trait', text: 'the ferrywoman’s father 4' },
          { kind: 'aim', text: 'to drown the tollhouse' },
        ],
        emblem: 'snake',
        notes: '- Speaks only in questions.',
      },
      { secrets: [] },
      { line: 'the lampreys 4' },
    ],
    scenes: [
      { name: 'The crossing', who: ['Abbess Orrow'], notes: 'She wants a **memory** for the toll.' },
      { who: [] },
      { who: ['The Eel King', 'Abbess Orrow', 'the lampreys'] },
    ],
    handouts: [{ title: 'The invitation', text: 'Come at moonrise. Bring *nothing* that rings.' }],
    notes: 'Three hours. Cut the kitchen if time is short.',
    remarks: [],
  });
});

const utf16 = (source) => Buffer.from(`\ufeff${source}`, 'utf16le');
test.each([
  ['Windows', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', utf16(text)],
  ['Windows-1252', Buffer.from(text.replaceAll('’', '\x92'), 'latin1')],
  ['spaces that do not break', text.replaceAll(' ', '\u00a0')],
  ['no empty lines', text.replaceAll('\n\n', '\n')],
  ['spaces at the ends of lines', text.replace(/(?<=.)$/gm, '  ')],
  ['bold names and labels', text.replace(/- (Ilse|Secret|Secret aim):/g, '- **$1:**').replaceAll('With:', '**With**:')],
  ['numbers for bullets', text.replace(/^- /gm, '1. ')],
  ['stars, and tabs', text.replace(/^- /gm, '* ').replace(/^ {2}- (?!Speaks)/gm, '\t* ')],
  ['other headings', text.replace('## Players', '## Pregens:').replace('## GM', '## The GM’s characters')],
  ['Finnish headings', text.replace('## Players', '## Valmishahmot').replace('## GM', '## PJ:n hahmot')],
  ['one level higher', text.replace(/^##/gm, '#')],
  [
    'scenes by number',
    text.replace('## Scenes', '').replace(/### (The (crossing|kitchen|wedding))/g, '## Scene 1: $1'),
  ],
  ['rules between the parts', text.replaceAll('\n## ', '\n---\n\n## ')],
  ['characters under one heading', text.replace('## Players', '## Characters\n### Players').replace('## GM', '### GM')],
])('it is the same with %s', async (_, file) => {
  expect(await openScenario(new Blob([file]), decode)).toEqual({ scenario: tollhouse, remarks: [] });
});

test('what is not understood is named, kept, and private', () => {
  const found = read(
    `# Heist\n\nA job.\n\nThe butler did it.\n\n## Situation\nRain. <!-- It is a trap. -->\n### For me\nHe lies.\n` +
      '## Players\nLet them choose.\n- Ann: thief 3\n- ann: spy 2\n## Treasure\nA ruby.\n### Situation\nIt is glass.\n' +
      '## Scenes\n### Vault\n![map](https://example.org/map.png) ![x](data:image/svg+xml;base64,PHN2Zz4=)',
  );
  expect(found).toMatchObject({ pitch: 'A job.', situation: 'Rain.', ready: [{ line: 'Ann: thief 3' }] });
  expect(found.scenes).toEqual([{ name: 'Vault', who: [], notes: '' }]);
  for (const secret of ['butler', 'a trap', 'He lies', 'Let them', 'spy 2', 'ruby', 'glass'])
    expect(found.notes).toContain(secret);
  expect(found.remarks.map((remark) => /“(.*?)”/.exec(remark)[1])).toEqual([
    ...['The butler did it.', 'For me', 'Let them choose.', 'Treasure', 'https://example.org/map.png', 'x', 'ann'],
  ]);
});

test('characters can be headings or bare lines, and pictures can be defined at the end', () => {
  const found = read(
    `## Players\nAnn: thief 3\nSecret: a spy 2\nBo: thug 4\n## NPCs\n### Vesna\nTraits: proud 3\n![][image1]\nShe coughs.\n\n[image1]: <${PNG}>`,
  );
  expect(found.ready).toMatchObject([{ line: 'Ann: thief 3', secrets: [{ text: 'a spy 2' }] }, { line: 'Bo: thug 4' }]);
  expect(found.others).toEqual([{ line: 'Vesna: proud 3', secrets: [], notes: 'She coughs.', picture: PNG }]);
});

test.each([
  ['', /not a scenario/],
  ['# Shopping\n\n- milk', /not a scenario/],
  ['---\nscenario: 2\n---\n# Later', /newer release/],
  [`## Notes\n${'>'.repeat(700_000)}`, /200,000 characters/],
  ['# a\n'.repeat(20_000), /10,000 lines/],
  [`## Situation\n${'long '.repeat(500)}`, /“long long.*2,?000/],
  [`## Scenes\n${'### One\n'.repeat(101)}`, /100/],
])('bad input %# is refused by its cause', (file, cause) => expect(read(file)).toMatch(cause));

test('exporting and importing gives the same scenario', () => {
  const bits = [
    'a',
    'Ä',
    'ב',
    '1',
    ' ',
    '# ',
    '## Scenes',
    '> ',
    '- ',
    '1. ',
    '*',
    '_',
    '`',
    '```',
    '---',
    '===',
    '\\',
    '|',
  ];
  const more = [
    '<!--',
    '-->',
    '%%',
    '![a](b)',
    '[a]: b',
    '[[x]]',
    'With: ',
    'Secret: ',
    ', ',
    ' and ',
    '&amp;',
    '.',
    '<b>',
  ];
  const joined = (...extra) =>
    fc
      .array(fc.constantFrom(...bits, ...more, ...extra), { maxLength: 6 })
      .map((some) => some.join('').trim())
      .filter((one) => !one.includes('**'));
  const prose = joined('\n', '\n\n', '\n    ');
  const line = joined().filter(Boolean);
  const few = (item) => fc.array(item, { maxLength: 2 });
  const pictured = (fields) =>
    fc.record({ ...fields, picture: fc.constant(PNG) }, { requiredKeys: Object.keys(fields), noNullPrototype: true });
  const character = pictured({
    line,
    secrets: few(fc.record({ kind: fc.constantFrom('trait', 'aim'), text: line })),
    notes: prose,
  });
  const any = fc.record({
    ...{ title: joined(), pitch: prose, situation: prose, notes: prose, game: fc.constantFrom('', 'd0', 'fantasy') },
    draw: few(fc.record({ text: line, characters: few(line) })),
    ready: few(character),
    others: few(character),
    scenes: few(pictured({ name: line, notes: prose })),
    handouts: few(pictured({ title: line, text: prose })),
  });
  fc.assert(
    fc.property(any, (made) => {
      const numbered = (prefix) => (one, at) => ({ ...one, line: `${prefix}${at}, of the Marsh: ${one.line}` });
      const scenario = v.parse(scenarioSchema, {
        ...made,
        id: tollhouse.id,
        ready: made.ready.map(numbered('Ann')),
        others: made.others.map(numbered('Bo')),
        scenes: made.scenes.map((scene) => ({ ...scene, who: made.others.map((_, at) => `Bo${at}, of the Marsh`) })),
        handouts: made.handouts.map((one, at) => ({ ...one, title: one.title + at })),
      });
      expect(readScenario(writeScenario(scenario))).toEqual({ scenario, remarks: [] });
    }),
    { seed: 29, numRuns: 400 },
  );
});

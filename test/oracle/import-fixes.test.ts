import { expect, test } from 'vitest';
import { read } from './support.ts';

const tablesOf = (text, ...fixes) =>
  read(text, '', { fixes }).tables.map(
    ({ name, rows }) =>
      `${name}: ${rows.map(({ weight, text }) => (weight > 1 ? `${weight}×${text}` : text)).join('|')}`,
  );

test.each([
  'People:\nAda\nBo\nPlaces:\nFord\nMill',
  'Prompts\n\nPeople:\n\nAda\nBo\n\nPlaces:\n\nFord\nMill',
  'd2 People\nAda\nBo\nd2 Places\nFord\nMill',
  '**d2 People**\n\nAda\n\nBo\n\n**d2 Places**\n\nFord\n\nMill',
  'People (d10)\nAda\nBo\n\nPlaces (d10)\nFord\nMill',
  'Prompts\n\nUse these in town.\n\nd6 People\nAda\nBo\nd8 Places\nFord\nMill',
  '# Prompts\n**d2 People**\n\nAda\nBo\n\n**d2 Places**\n\nFord\nMill',
  '# People\nAda\nBo\n# Places\nFord\nMill',
  'W2 People\nAda\nBo\n\nW2 Places\nFord\nMill',
  'd2 People\n- Ada\n- Bo\nd2 Places\n- Ford\n- Mill',
  'People\n  Ada\n  Bo\nPlaces\n  Ford\n  Mill',
  'd2 People\nAda\nBo\n\nRoll at dusk.\n\nd2 Places\nFord\nMill\n\nThanks for reading',
])('unnumbered tables come apart at their headings: %j', (text) => {
  expect(tablesOf(text)).toEqual(['People: Ada|Bo', 'Places: Ford|Mill']);
});

test.each([
  '1. Fog\n2. Sun\n\nthanks for the ideas\nand good night',
  '1. Fog\n2. Sun\nEdit: more to come',
  '1. Fog\n2. Sun\nRoll twice at night.',
  '1. Fog\n2. Sun\nThanks to all who helped with this',
  '- Fog\n- Sun\n\nposted by ada',
  '1\tFog\n2\tSun\n\nThanks for reading',
  '1\tFog\n2\tSun\nRoll twice at night.',
])('talk after a table is left out, and named: %j', (text) => {
  const { tables, notes } = read(text);
  expect(tables[0].rows.map((row) => row.text)).toEqual(['Fog', 'Sun']);
  expect(notes.at(-1).line).toBe(text.split('\n').at(-1));
});

test('a table is split, joined and trimmed, each fix counting rows as the last one left them', () => {
  const text = 'Folk\nAda the\nsmith\nBo\nPlaces\nFord\nLike and share\nMill';
  const fixes = [
    { kind: 'title', table: 0, row: 0 },
    { kind: 'join', table: 0, row: 1 },
    { kind: 'title', table: 0, row: 2 },
    { kind: 'drop', table: 1, row: 1 },
  ];
  expect(tablesOf(text, ...fixes)).toEqual(['Folk: Ada the smith|Bo', 'Places: Ford|Mill']);
  expect(tablesOf(text, ...fixes, { kind: 'merge', table: 1, row: 0 })).toEqual(['Folk: Ada the smith|Bo|Ford|Mill']);
});

test('fixes keep the odds of numbered rows', () => {
  const text = 'Sky\n1-2 Fog\n3 Sun\n4-6 Hail';
  expect(tablesOf(text, { kind: 'split', table: 0, row: 2 })).toEqual(['Sky: 2×Fog|Sun', 'Pasted deck: 3×Hail']);
  expect(tablesOf(text, { kind: 'join', table: 0, row: 1 })).toEqual(['Sky: 3×Fog Sun|3×Hail']);
});

test.each(['Sky\n1 Fog\nRain\n2 Sun', 'Sky\n1 Fog\n\nRain\n\n2 Sun'])('a note’s line can be made a row: %j', (text) => {
  const [{ at, line }] = read(text).notes;
  const fix = { kind: 'keep', at, text: line };
  expect([tablesOf(text, fix), read(text, '', { fixes: [fix] }).notes]).toEqual([['Sky: Fog|Rain|Sun'], []]);
});

test('a line made a row takes its own number or a free one, and the other rows keep theirs', () => {
  const rangesOf = (text, ...fixes) =>
    read(text, '', { fixes }).tables.map(({ rows }) => rows.map(({ range }) => range[0]));
  const cards = 'A♥ Fog\n2♥ Sun\n3♥ Hail\n\nRain';
  expect(rangesOf(cards, { kind: 'keep', at: 5, text: 'Rain' })).toEqual([[14, 15, 16, 17]]);
  expect(rangesOf(cards, { kind: 'split', table: 0, row: 2 })).toEqual([[14, 15], [16]]);
  expect(rangesOf('d66\n11 Fog\n12 Sun', { kind: 'keep', at: 5, text: '21 Rain' })).toEqual([[11, 12, 21]]);
});

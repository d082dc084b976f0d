import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { usualNumbers } from '../../src/games/d0/models.ts';
import { worthText } from '../../src/ui/d0/phrases.ts';
import { answer } from '../conformance/answer.ts';

const cases = readFileSync(new URL('../conformance/cases/d0.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(cases)('rule case %#: $kind', ({ kind, given, expect: expected }) => {
  expect(answer(kind, given)).toEqual(expected);
});

test('equal bids have no winner and no margin, empty ones too', () => {
  for (const traits of [[], [{ attributes: 1, applies: true }]]) {
    const bids = ['a', 'b'].map((id) => ({ id, traits }));
    expect(answer('auction', { bids })).toMatchObject({ winner: null, margin: 0 });
  }
});

test('the numbers that follow from a rate, with halves rounded up', () => {
  expect([2, 3, 5, 10, 8, 40].map((rate) => usualNumbers(rate).under)).toEqual([51, 34, 21, 11, 14, 4]);
  expect([2, 3, 5, 10].map((rate) => usualNumbers(rate).die)).toEqual([4, 6, 10, 20]);
});

test('values show every digit', () => {
  expect([0, 1, 10, 72].map(worthText)).toEqual(['0', '2', '1,024', '4,722,366,482,869,645,213,696']);
});

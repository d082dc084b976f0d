import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answer } from './answer.ts';

const cases = readFileSync(new URL('cases/fantasy.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((text, at) => ({ line: at + 1, ...JSON.parse(text) }));

// The odds are compared within a tolerance, in test/campaign/odds.test.ts.
test.each(cases.filter(({ kind }) => kind !== 'odds'))('line $line: $kind', ({ kind, given, expect: wanted }) => {
  expect(answer(kind, given)).toEqual(wanted);
});

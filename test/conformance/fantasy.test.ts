import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answer } from './answer.ts';
import { fantasyAnswers } from './fantasy.ts';

const cases = readFileSync(new URL('cases/fantasy.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((text, at) => ({ line: at + 1, ...JSON.parse(text) }));

test.each(cases.filter(({ kind }) => kind in fantasyAnswers))(
  'line $line: $kind',
  ({ kind, given, expect: wanted }) => {
    expect(answer(kind, given)).toEqual(wanted);
  },
);

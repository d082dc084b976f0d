import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answer } from './answer.ts';

const cases = ['as-typed', 'real-files']
  .flatMap((name) =>
    readFileSync(new URL(`cases/${name}.jsonl`, import.meta.url), 'utf8')
      .trim()
      .split('\n'),
  )
  .map((text) => JSON.parse(text));

test.each(cases)('$about', ({ kind, given, expect: wanted }) => {
  expect(answer(kind, given)).toEqual(wanted);
});

import { h } from 'preact';
import { expect, test } from 'vitest';
import { say } from '../../src/log/message.ts';
import { rich } from '../../src/words/rich.ts';
import { format, t } from '../../src/words/t.ts';

const TYPED = "<b>{x}</b> \\u0041 # '{";

test('what people typed passes through a message untouched', () => {
  expect(t('{n, plural, one {{name} has # die} other {{name} has # dice}}', { n: 1, name: TYPED })).toBe(
    `${TYPED} has 1 die`,
  );
  expect(rich('Hello {name}', { name: TYPED }).props.children).toBe(`Hello ${TYPED}`);
});

test('lists are joined, and codes inside arguments are worded', () => {
  expect(t('Here: {who}', { who: ['Aino', 'Ben', 'Cleo'] })).toBe('Here: Aino, Ben and Cleo');
  expect(t('Undid {what}.', { what: say('kind.conflict.claim') })).toBe('Undid a claim.');
  expect(format('kind.conflict.claim')).toBe('kind.conflict.claim');
});

test('places on the List are in words', () => {
  const nth = (n) => t('{n, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { n });
  expect([1, 2, 3, 4, 11, 13, 21, 112].map(nth).join(' ')).toBe('1st 2nd 3rd 4th 11th 13th 21st 112th');
});

test('a message places its elements and its tags', () => {
  const face = h('img');
  const parts = rich('{face} is <b>here</b>, <go>look</go>', { face, go: (inside) => h('a', null, inside) }).props
    .children;
  expect(parts.filter(Boolean).map((part) => part.type ?? part)).toEqual(['img', ' is ', 'b', ', ', 'a']);
});

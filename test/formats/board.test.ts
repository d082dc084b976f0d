import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { keyFor } from '../../src/app/convention/keys.ts';
import { fromBase64Url, toBase64Url } from '../../src/log/base64url.ts';
import { boardOf, forwardedKey } from '../../src/sync/forwarding.ts';

const frozen = JSON.parse(readFileSync(new URL('samples/board-1.json', import.meta.url), 'utf8'));
const secret = fromBase64Url(frozen.secret);

test('a board’s secret gives the keys on the cards that it printed', () => {
  expect([boardOf(secret), toBase64Url(keyFor(secret, frozen.table))]).toEqual([frozen.board, frozen.key]);
});

test('a forwarded key opens with that secret, and with no other', () => {
  const { key, keyNumber } = forwardedKey(frozen.table, secret, frozen.forwarded);
  expect([toBase64Url(key), keyNumber]).toEqual([frozen.newKey, 2]);
  expect(forwardedKey(frozen.table, fromBase64Url(frozen.key), frozen.forwarded)).toBeNull();
});

import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { iconsIn } from '../../scripts/release.ts';
import { readCode } from '../../src/table/card/code.ts';

function cardNested(depth) {
  const json = `["fantasy","AAAAAAAAAAA",1,"lamp","red",[],${'['.repeat(depth)}${']'.repeat(depth)}]`;
  const body = Buffer.concat([Buffer.of(1), deflateRawSync(json)]);
  return Buffer.concat([body, createHash('sha256').update(body).digest().subarray(0, 3)]).toString('base64url');
}

test('a card nested deeper than any sheet is refused', () => {
  expect(readCode(cardNested(8))).toHaveProperty('game', 'fantasy');
  expect(readCode(cardNested(200_000))).toBe('cut');
});

test('a phone does not wait for files that are only for the host', () => {
  const folder = mkdtempSync(join(tmpdir(), 'public-'));
  mkdirSync(join(folder, '.well-known'));
  for (const name of ['.nojekyll', '._icon.svg', '_headers', '404.html', 'relay.json', 'icon.svg', 'icon-192.png'])
    writeFileSync(join(folder, name), '');
  expect(iconsIn(folder).sort()).toEqual(['icon-192.png', 'icon.svg']);
  rmSync(folder, { recursive: true });
});

import { expect, test } from 'vitest';
import { checksum } from '../../src/storage/checksum.ts';

test('stored rows keep the published FNV-1a sums', () => {
  expect(['', 'a', 'foobar'].map(checksum)).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
});

import { expect, test } from 'vitest';
import { checksum, quickChecksum } from '../../src/storage/checksum.ts';

test('stored rows keep the published FNV-1a sums', () => {
  expect(['', 'a', 'foobar'].map(checksum)).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
});

test.each([0, 1, 2, 3])(
  'a checkpoint with %i bytes after its last word shows any flipped bit, and any cut',
  (spare) => {
    const text = '{"list":["Aino","Benedict"],"dice":[6,6,1]}'.padEnd(48 + spare);
    const damaged = [...text].flatMap((letter, at) => [
      text.slice(0, at),
      ...[1, 2, 4, 8, 16, 32, 64].map(
        (bit) => text.slice(0, at) + String.fromCharCode(letter.charCodeAt(0) ^ bit) + text.slice(at + 1),
      ),
    ]);
    expect(damaged.map(quickChecksum)).not.toContain(quickChecksum(text));
  },
);

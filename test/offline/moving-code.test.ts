import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCode } from '../../src/sync/camera/code.ts';
import { Catcher, movingCode } from '../../src/sync/camera/moving-code.ts';
import { qrModules } from '../../src/ui/sync/qr-modules.ts';
import { readQr } from '../../src/ui/sync/read-qr.ts';
import { seededBytes, seededInvite } from './seeded.ts';

const { id } = seededInvite(1);
const parcelOf = (length) => seededBytes(length)(length);
const frameOf = (code, number) => readCode(code.frame(number)).body;

function catchWhole(catcher, code, numbers) {
  for (const [count, number] of numbers.entries()) {
    const caught = catcher.add(frameOf(code, number));
    if (caught.is === 'whole') return { parcel: caught.parcel, frames: count + 1 };
  }
  return null;
}

test('any frames do, and hardly one more than there are blocks', () => {
  const numbers = fc.uniqueArray(fc.nat(65_535), { minLength: 32, maxLength: 32 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 10_000 }), numbers, (length, seen) => {
      const code = movingCode(id, parcelOf(length));
      const { parcel, frames } = catchWhole(new Catcher(id), code, seen);
      expect(Buffer.from(parcel).equals(parcelOf(length))).toBe(true);
      expect(frames).toBeLessThanOrEqual(code.blocks + 1);
      expect(code.frame(0).length).toBeLessThanOrEqual(400);
    }),
    { seed: 4, numRuns: 150 },
  );
});

test('progress counts each frame once, and a caught code is not caught again', () => {
  const code = movingCode(id, parcelOf(1000));
  const catcher = new Catcher(id);
  const seen = [7, 7, 9, 9, 12, 13].map((number) => catcher.add(frameOf(code, number)));
  expect(seen.map(({ is, caught }) => caught ?? is)).toEqual([1, 1, 2, 2, 'whole', 'spent']);
  expect(seen[0].needed).toBe(3);
});

test('two senders in turn keep their progress', () => {
  const codes = [movingCode(id, parcelOf(600)), movingCode(id, parcelOf(601))];
  const catcher = new Catcher(id);
  const seen = [0, 1].flatMap((number) => codes.map((code) => catcher.add(frameOf(code, number)).is));
  expect(seen).toEqual(['part', 'part', 'whole', 'whole']);
});

test('a misread frame gives no parcel, and the catch starts over', () => {
  const code = movingCode(id, parcelOf(600));
  const catcher = new Catcher(id);
  const misread = frameOf(code, 0);
  misread[50] ^= 1;
  catcher.add(misread);
  expect(catcher.add(frameOf(code, 1))).toEqual({ is: 'damaged' });
  expect(catchWhole(catcher, code, [2, 3]).parcel).toEqual(parcelOf(600));
});

test('another table’s code is known at its first frame', () => {
  const code = movingCode(seededInvite(2).id, parcelOf(5000));
  expect(new Catcher(id).add(frameOf(code, 0))).toEqual({ is: 'other-table' });
});

test('a parcel that would take too long is refused', () => {
  expect(movingCode(id, new Uint8Array(720_000))).toBeNull();
});

test('foreign codes and those of a newer release are told apart', () => {
  expect(readCode(new TextEncoder().encode('WIFI:S:hall;;')).kind).toBe('foreign');
  expect(readCode(new Uint8Array()).kind).toBe('foreign');
  expect(readCode(Uint8Array.of(0xb7, 0x4d, 2, 0)).kind).toBe('newer');
  expect(readCode(Uint8Array.of(0xb7, 0x4d, 1, 9)).kind).toBe('newer');
});

test('fuzzed frames never throw, and never give a wrong parcel', () => {
  const parcel = parcelOf(700);
  const code = movingCode(id, parcel);
  const damage = fc.record({ number: fc.nat(9), at: fc.nat(30), flip: fc.nat(255), keep: fc.nat(2000) });
  fc.assert(
    fc.property(fc.array(damage, { maxLength: 12 }), (damages) => {
      const catcher = new Catcher(id);
      for (const { number, at, flip, keep } of damages) {
        const frame = frameOf(code, number);
        if (flip < 100) frame[at] ^= flip;
        const caught = catcher.add(frame.subarray(0, keep));
        if (caught.is === 'whole') expect(caught.parcel).toEqual(parcel);
      }
    }),
    { seed: 5, numRuns: 300 },
  );
});

test('the fullest frame is 65 modules wide, and every byte survives the QR code', () => {
  const frame = movingCode(id, parcelOf(349 * 3)).frame(0);
  const dark = qrModules(frame);
  const size = dark.length;
  expect(size).toBe(65 + 8);
  const side = size * 4;
  const data = Uint8Array.from({ length: side * side * 3 }, (_, at) => {
    const pixel = Math.floor(at / 3);
    return dark[Math.floor(pixel / side) >> 2][(pixel % side) >> 2] ? 0 : 255;
  });
  expect(readQr({ width: side, height: side, data }).bytes).toEqual(frame);
});

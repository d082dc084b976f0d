import fc from 'fast-check';
import { expect, test } from 'vitest';
import { descriptionOf, greetingFromBytes, greetingOf, greetingToBytes } from '../../src/sync/pairing/greeting.ts';
import { readGreeting } from '../../src/sync/pairing/pairing.ts';
import { seal } from '../../src/sync/seal.ts';
import { seededBytes, seededInvite } from './seeded.ts';

const call = 'AAAAAAAAAAE';
const credentials = [
  'a=ice-ufrag:a+9Z',
  'a=ice-pwd:0123456789abcdefghij/KLM',
  `a=fingerprint:sha-256 ${Array(32).fill('0F').join(':')}`,
];
const sdp = [
  'a=candidate:1 1 udp 2122262783 2001:db8::7 50001 typ host generation 0',
  'a=candidate:2 1 UDP 2122194687 192.0.2.7 50002 typ host',
  'a=candidate:3 1 tcp 1518214911 192.0.2.7 9 typ host tcptype active',
  'a=candidate:4 1 udp 2113937151 0b7c1f0e-1111-4222-8333-444455556666.local 50003 typ host',
  ...credentials,
].join('\r\n');
const greeting = greetingOf('offer', call, sdp);

test('a greeting keeps the UDP addresses, IPv6 last, and the credentials untouched', () => {
  expect(greeting.addresses).toEqual([
    '192.0.2.7 50002',
    '0b7c1f0e-1111-4222-8333-444455556666.local 50003',
    '2001:db8::7 50001',
  ]);
  const rebuilt = descriptionOf(greetingFromBytes(greetingToBytes(greeting))).sdp;
  expect(rebuilt.split('\r\n')).toEqual(expect.arrayContaining(credentials));
  expect(greetingOf('offer', call, rebuilt)).toEqual(greeting);
});

test('a phone on no network has no greeting', () => {
  expect(greetingOf('offer', call, credentials.join('\r\n'))).toBeNull();
});

test('only the table’s key opens a pairing code', () => {
  const table = seededInvite(1);
  const body = seal(table, greetingToBytes(greeting), seededBytes(1));
  expect(readGreeting(table, body)).toEqual(greeting);
  expect(readGreeting(seededInvite(2), body)).toBe('other-table');
  expect(readGreeting({ ...table, key: new Uint8Array(32) }, body)).toBe('damaged');
  expect(readGreeting(table, seal(table, Uint8Array.of(0, 1), seededBytes(1)))).toBe('damaged');
});

test('no bytes can add a line to the description', () => {
  const bytes = greetingToBytes(greeting);
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.oneof(fc.nat(255), fc.constantFrom(10, 13)), (at, byte) => {
      const read = greetingFromBytes(bytes.with(at, byte));
      return !read || descriptionOf(read).sdp.split(/[\r\n]+/).length === 14 + read.addresses.length;
    }),
    { seed: 8, numRuns: 1000 },
  );
});

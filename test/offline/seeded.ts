import { createHash } from 'node:crypto';
import { idFromBytes } from '../../src/log/ids.ts';
import { Replica } from '../../src/replica/replica.ts';

/** The same bytes for the same seed. */
export function seededBytes(seed) {
  let calls = 0;
  return (length) =>
    Uint8Array.from(createHash('shake256', { outputLength: length }).update(`${seed} ${calls++}`).digest());
}

export function seededInvite(seed) {
  const random = seededBytes(seed);
  return { id: idFromBytes(random(8)), key: random(32), keyNumber: 1, relays: ['wss://relay.example'], stun: [] };
}

export function seededUpdate(seed, rows) {
  const random = seededBytes(seed);
  const replica = new Replica(1);
  replica.add(Array.from({ length: rows }, (_, row) => [idFromBytes(random(8)), [row, idFromBytes(random(8))]]));
  return replica.diff();
}

import { constants, deflateRawSync } from 'node:zlib';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { describe, expect, it } from 'vitest';
import { Replica } from '../../src/replica/replica.ts';
import { FrameReader, toFrames } from '../../src/sync/direct/frames.ts';
import { inviteCode, readInvite } from '../../src/sync/invite.ts';
import { openMessage } from '../../src/sync/message.ts';
import { Assembler, toChunks } from '../../src/sync/relay/chunks.ts';
import { inflateWithin, MAX_OPENED_BYTES, MAX_SEALED_BYTES, seal, unseal } from '../../src/sync/seal.ts';
import { areInStep, Network } from './network.ts';

/** Changes, cuts, drops or repeats some of the items. */
function mutate(items, roll, any) {
  const copy = [...items];
  for (let edits = roll(3); edits > 0; edits--) {
    const at = roll(copy.length) - 1;
    [
      () => copy.splice(at, 1, any()),
      () => copy.splice(at, 1, any()),
      () => copy.splice(at, 0, any()),
      () => copy.splice(at, roll(8)),
      () => copy.splice(at),
      () => copy.splice(at, 0, ...copy.slice(at, at + roll(20))),
    ][roll(6) - 1]();
  }
  return copy;
}
const mutateBytes = (bytes, roll) => Uint8Array.from(mutate(bytes, roll, () => roll(256) - 1));
const mutateText = (text, roll) => mutate(text, roll, () => '"[]{},:.-_0919eAz\\ \né'[roll(21) - 1]).join('');

const ODD = [null, true, -1, 1.5, 1e300, 2 ** 53 - 1, '', '__proto__', 'AAAAAAAAAAA', [], [[]], [[1, 2 ** 40]], {}];

async function table(seed) {
  const network = new Network({ seed });
  const [aino, ben] = network.phones(2);
  aino.write(5);
  await network.pass(3000);
  return { network, aino, ben, invite: network.invite, roll: network.timeline.roll, random: network.timeline.random };
}

describe('without the key', () => {
  it('an altered invite is never taken for another', async () => {
    const { invite, roll } = await table(1);
    for (let run = 0; run < 1000; run++) {
      const reading = readInvite(`https://host.test/#/join/${mutateText(inviteCode(invite), roll)}`);
      expect(reading).toEqual(reading.ok ? { ok: true, invite } : { ok: false, fault: 'cut' });
    }
  });

  it('an altered message never opens', async () => {
    const { aino, invite, roll } = await table(2);
    const sealed = aino.sync.parcel(true);
    for (let run = 0; run < 1000; run++) {
      const altered = mutateBytes(sealed, roll);
      expect(openMessage(invite, altered).ok).toBe(Buffer.compare(altered, sealed) === 0);
    }
  });

  it('garbage from the relay changes nothing, and sync goes on', async () => {
    const { network, aino, ben, roll } = await table(3);
    const frames = [
      ...network.relay.offered.map((event) => ['EVENT', ['table.1', 'newest.2', 'time'][roll(3) - 1], event]),
      ['OK', 'x', true, ''],
      ['EOSE', 'table.1'],
      ['EOSE', 'time'],
      ['NOTICE', '<b>hello</b>'],
      ['AUTH', 'challenge'],
    ];
    const before = aino.ids;
    for (let run = 0; run < 600; run++) {
      const frame = frames[roll(frames.length) - 1];
      network.relay.broadcast(mutateText(JSON.stringify(frame), roll));
      network.relay.broadcast(JSON.stringify(mutate(frame, roll, () => ODD[roll(ODD.length) - 1])));
    }
    await network.pass(1000);
    expect([aino.ids, ben.ids]).toEqual([before, before]);
    ben.write();
    await network.pass(3000);
    expect(areInStep([aino, ben])).toBe(true);
  });

  it('chunks and frames come back whole in spite of junk before them', async () => {
    const { roll, random } = await table(4);
    const message = random(40_000);
    const [assembler, reader] = [new Assembler(), new FrameReader()];
    for (let run = 0; run < 500; run++) {
      assembler.add('stranger', mutateText(`abcdefgh.${roll(9)}.${roll(2000)}.AAAA`, roll));
      reader.add(mutateBytes([2, 1, 2, 3], roll));
    }
    reader.add(Uint8Array.of(3));
    const chunks = toChunks(message).reverse();
    expect([chunks[0], ...chunks].map((chunk) => assembler.add('aino', chunk)).at(-1)).toEqual(message);
    expect(toFrames(message).map((frame) => reader.add(frame))).toEqual([null, null, message]);
  });
});

describe('with the key, as a faulty release might send', () => {
  it('odd values in a report never throw, and leave the events alone', async () => {
    const { network, aino, ben, invite, roll, random } = await table(5);
    const { update: _, ...head } = openMessage(invite, aino.sync.parcel()).message;
    const before = ben.ids;
    const port = ben.sync.attach({ send: () => {} });
    const fields = [...Object.keys(head), 'near', 'ask', 'base', 'seat', 'hello', 'to'];
    const odd = (names) => ({ [names[roll(names.length) - 1]]: ODD[roll(ODD.length) - 1] });
    for (let run = 0; run < 500; run++) {
      const stored = { ...head.stored, ...(roll(2) === 1 && odd(['sum', 'count', 'entries'])) };
      const json = JSON.stringify({ ...head, stored, serial: head.serial + run, ...odd(fields) });
      port.receive(seal(invite, utf8ToBytes(`${json}\n`), random));
    }
    await network.pass(1000);
    expect(ben.ids).toEqual(before);
    expect(ben.status.phones.length).toBeLessThanOrEqual(2);
  });

  it('a damaged update is refused whole or applied without a throw, and takes no event away', async () => {
    const { aino, roll } = await table(6);
    const held = aino.replica.diff();
    const other = new Replica(7);
    other.apply(held, 'disk');
    other.add([['one', { words: 'text', list: [1, 2.5, null] }]]);
    other.add([['two', true]]);
    const update = other.diff(aino.replica.vector());
    let refused = 0;
    for (let run = 0; run < 1200; run++) {
      const replica = new Replica(9);
      replica.apply(held, 'disk');
      if (!replica.apply(mutateBytes(update, roll), 'elsewhere')) {
        refused++;
        expect(Buffer.compare(replica.diff(), held)).toBe(0);
      }
      const copy = new Replica(11);
      expect(copy.apply(replica.diff(), 'elsewhere')).toBe(true);
      expect(copy.rows().map(([id]) => id)).toEqual(expect.arrayContaining(aino.ids));
    }
    expect(refused).toBeGreaterThan(600);
  });

  it('unknown fields are passed over, and an unknown kind or version is called newer', async () => {
    const { aino, invite, random } = await table(7);
    const { update, ...head } = openMessage(invite, aino.sync.parcel(true)).message;
    const open = (changes) => {
      const line = utf8ToBytes(`${JSON.stringify({ ...head, ...changes })}\n`);
      return openMessage(invite, seal(invite, concatBytes(line, update), random));
    };
    expect(open({ weather: { rain: true } })).toEqual({ ok: true, message: { ...head, update } });
    expect(open({ kind: 'song' })).toEqual({ ok: false, fault: 'newer' });
    expect(openMessage(invite, aino.sync.parcel().with(0, 2))).toEqual({ ok: false, fault: 'newer' });
  });

  it('inflating stops at the limit, however many blocks there are', () => {
    const block = deflateRawSync(new Uint8Array(2 ** 20), { finishFlush: constants.Z_FULL_FLUSH });
    const fourGigabytes = Buffer.concat(Array(4096).fill(block));
    expect(inflateWithin(fourGigabytes, 2 ** 21)).toBeNull();
  });

  it('size is checked before opening, and again while inflating', async () => {
    const { invite, random } = await table(8);
    const bomb = seal(invite, new Uint8Array(MAX_OPENED_BYTES + 1), random);
    expect(bomb.length).toBeLessThan(200_000);
    for (const sealed of [bomb, new Uint8Array(MAX_SEALED_BYTES + 1)])
      expect(unseal(invite, sealed)).toEqual({ ok: false, fault: 'too-large' });
  });
});

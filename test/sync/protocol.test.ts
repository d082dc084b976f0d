import { describe, expect, it } from 'vitest';
import { age, areInStep, Network } from './network.ts';

const offline = (seed = 1) => new Network({ seed, relays: [] });

describe('over a two-way pipe', () => {
  it('brings two phones in step, and then says nothing', async () => {
    const network = offline();
    const [aino, ben] = network.phones(2);
    const written = [...aino.write(3), ...ben.write(2)];
    const wire = network.wire(aino, ben);
    await network.pass(200);
    expect(aino.ids).toEqual(written.sort());
    expect(areInStep([aino, ben])).toBe(true);
    const { bytes } = wire;
    await network.pass(600_000);
    expect(wire.bytes).toBe(bytes);
  });

  it('forwards changes, and word of who has them, along a chain', async () => {
    const network = offline();
    const phones = network.phones(4);
    for (const at of [1, 2, 3]) network.wire(phones[at - 1], phones[at]);
    await network.pass(1000);
    phones[0].write();
    await network.pass(1500);
    expect(phones[3].ids).toHaveLength(1);
    expect(areInStep(phones)).toBe(true);
    expect(phones.slice(1).map((phone) => phones[0].knows(phone).reach)).toEqual(['direct', 'forwarded', 'none']);
  });

  it('acknowledges only what is on the disk', async () => {
    const network = offline();
    const [aino, ben] = network.phones(2);
    network.wire(aino, ben);
    ben.isDiskStuck = true;
    aino.write(3);
    await network.pass(5000);
    expect(ben.ids).toHaveLength(3);
    expect(aino.status.onlyHere).toBe(3);
    ben.isDiskStuck = false;
    await network.pass(300);
    expect(aino.status.onlyHere).toBe(0);
  });

  it('stores and then sends, but does not leave a change alone with a disk that is stuck', async () => {
    const network = offline();
    const [aino, ben] = network.phones(2);
    network.wire(aino, ben);
    await network.pass(500);
    aino.isDiskStuck = true;
    aino.write();
    await network.pass(1500);
    expect(ben.ids).toHaveLength(0);
    await network.pass(1000);
    expect(ben.ids).toHaveLength(1);
  });

  it('sends a sum, not the vector, at a table of 500 page loads', async () => {
    const network = offline();
    const [aino, ben] = network.phones(2);
    age(aino, 500);
    network.wire(aino, ben);
    await network.pass(1000);
    for (const phone of [aino, ben]) phone.close().open().write();
    const wire = network.wire(aino, ben);
    await network.pass(1000);
    expect(aino.ids).toHaveLength(502);
    expect(areInStep([aino, ben])).toBe(true);
    expect(wire.bytes).toBeLessThan(4000);
  });

  it('asks for the whole vector when the sum means nothing, and then sends only what is lacking', async () => {
    const network = offline();
    const [aino, ben] = network.phones(2);
    age(aino, 100);
    aino.write(2000);
    ben.replica.apply(aino.replica.diff(), 'elsewhere');
    for (const phone of [aino, ben]) age(phone, 40);
    await network.pass(100);
    const wire = network.wire(aino, ben);
    await network.pass(500);
    expect(aino.ids).toHaveLength(2180);
    expect(areInStep([aino, ben])).toBe(true);
    expect(wire.bytes).toBeLessThan(12_000);
  });

  it('remembers who has what, and their seats, across a reload', async () => {
    const network = offline();
    const [aino, ben] = network.phones(2);
    const seat = network.newId();
    ben.sync.setSeat(seat);
    aino.write(2);
    network.wire(aino, ben);
    await network.pass(2000);
    aino.close().open().write(3);
    expect(aino.knows(ben)).toMatchObject({ seat, lacks: 3, reach: 'none' });
    expect(aino.status.onlyHere).toBe(3);
  });

  it.each([1, 2, 3, 4, 5, 6])('survives lost, repeated, reordered and cut messages (seed %i)', async (seed) => {
    const network = offline(seed);
    const { roll } = network.timeline;
    const phones = network.phones(4);
    age(phones[0], 40);
    const mangle = (bytes) =>
      Array.from({ length: roll(3) - 1 }, () => [roll(5) > 1 ? bytes : bytes.slice(0, roll(bytes.length)), roll(3000)]);
    for (const at of [1, 2, 3]) network.wire(phones[at - 1], phones[at], mangle);
    for (let step = 0; step < 20; step++) {
      phones[roll(4) - 1].write();
      await network.pass(roll(1000));
    }
    await network.pass(600_000);
    for (const phone of phones) expect(phone.ids).toHaveLength(60);
    for (const at of [1, 2, 3]) expect(areInStep(phones.slice(at - 1, at + 1))).toBe(true);
  });
});

describe('in a one-way parcel', () => {
  it('carries only what the others are not known to have, and twice is once', async () => {
    const network = offline();
    const [aino, ben] = network.phones(2);
    aino.write(400);
    await network.pass(10);
    expect(ben.sync.takeParcel(aino.sync.parcel())).toMatchObject({ ok: true, added: 400, behind: false });
    await network.pass(10);
    aino.sync.takeParcel(ben.sync.parcel());
    expect(aino.knows(ben)).toMatchObject({ lacks: 0, reach: 'none' });

    aino.write(5);
    const parcel = aino.sync.parcel();
    expect(parcel.length).toBeLessThan(800);
    expect(ben.sync.takeParcel(parcel)).toMatchObject({ added: 5, behind: false });
    expect(ben.sync.takeParcel(parcel)).toMatchObject({ added: 0, behind: false });
  });

  it('is kept, through a reload, by a phone that is behind its base, which says so', async () => {
    const network = offline();
    const [aino, ben, cleo] = network.phones(3);
    aino.write(4);
    const first = aino.sync.parcel();
    network.wire(aino, ben);
    await network.pass(100);
    aino.write(2);
    expect(cleo.sync.takeParcel(aino.sync.parcel())).toMatchObject({ added: 0, behind: true });
    await network.pass(100);
    expect(cleo.close().open().status.isBehind).toBe(true);
    cleo.sync.takeParcel(first);
    expect(cleo.ids).toEqual(aino.ids);
    expect(cleo.status.isBehind).toBe(false);
  });

  it('names why it cannot be opened, and changes nothing', () => {
    const network = offline();
    const { invite, timeline, newId } = network;
    const aino = network.phone({ invite: { ...invite, keyNumber: 2 } });
    const parcelUnder = (changes) => {
      const other = network.phone({ invite: { ...invite, key: timeline.random(32), ...changes } });
      other.write();
      return other.sync.parcel();
    };
    const faults = [{ id: newId() }, { keyNumber: 1 }, { keyNumber: 2 }, { keyNumber: 3 }].map(
      (changes) => aino.sync.takeParcel(parcelUnder(changes)).fault,
    );
    expect(faults).toEqual(['other-table', 'older-key', 'damaged', 'newer-key']);
    expect([aino.ids, aino.status.phones]).toEqual([[], []]);
  });
});

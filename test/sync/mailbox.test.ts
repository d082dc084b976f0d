import { describe, expect, it } from 'vitest';
import { RECENT } from '../../src/sync/relay/mailbox.ts';
import { MAX_SEALED_BYTES } from '../../src/sync/seal.ts';
import { rationing } from './fake-relay.ts';
import { areInStep, Network } from './network.ts';
import { THREE } from './venue.ts';

const DAY_MS = 86_400_000;

/** Aino is awake, and Ben has met her and gone to sleep. */
async function withSleeper(options) {
  const network = new Network(options);
  const [aino, ben] = network.phones(2);
  aino.write();
  await network.pass(5000);
  ben.sync.sleep();
  await network.pass(100);
  return [network, aino, ben.close()];
}

async function visit(network, phone = network.phone()) {
  if (!phone.sync) phone.open();
  await network.pass(5000);
  const { ids, status } = phone;
  phone.close();
  return { ids, status, bytes: phone.relayBytes };
}

it('a phone that is awake alone posts a handful of dice once it is all in', async () => {
  const [network, aino, ben] = await withSleeper();
  await network.pass(60_000);
  for (let die = 0; die < 8; die++) {
    aino.write();
    await network.pass(330);
    expect(aino.status.isPosted).toBe(false);
  }
  await network.pass(1000);
  expect(aino.status.isPosted).toBe(true);
  aino.close();
  expect((await visit(network, ben)).ids).toEqual(aino.ids);
});

describe('a long note', () => {
  it.each([0, 5000])('reaches a sleeper and a newcomer when the page is left %i ms after it', async (ms) => {
    const [network, aino, ben] = await withSleeper();
    aino.writeNote(35_000);
    await network.pass(ms);
    expect(aino.status.isPosted).toBe(ms > 0);
    aino.sync.sleep();
    aino.close();
    await network.pass(100);
    expect((await visit(network, ben)).ids).toEqual(aino.ids);
    expect((await visit(network)).ids).toEqual(aino.ids);
  });

  it.each([1, 2])('is fetched when the relay kept it and did not pass it on, with %i notes', async (notes) => {
    const network = new Network();
    const [aino, ben] = network.phones(2);
    aino.write();
    await network.pass(5000);
    ben.isOnline = false;
    for (let note = 0; note < notes; note++) {
      aino.writeNote(35_000);
      await network.pass(1000);
      ben.isOnline = true;
    }
    aino.write();
    await network.pass(30_000);
    expect(ben.ids).toEqual(aino.ids);
  });

  it.each([1, 2, 3])('destroys nothing when the page stops after %i of its events', async (events) => {
    const [network, aino, ben] = await withSleeper();
    aino.write(5);
    await network.pass(2000);
    const whole = aino.ids;
    let left = events;
    network.relay.refuse = () => left-- <= 0 && 'error: the page has stopped';
    aino.writeNote(60_000);
    await network.pass(2000);
    expect(aino.status.isPosted).toBe(false);
    aino.sync.sleep();
    aino.close();
    await network.pass(100);
    network.relay.refuse = () => {};
    expect((await visit(network, ben)).ids).toEqual(whole);
    expect((await visit(network)).ids).toEqual(whole);
    await visit(network, aino);
    expect((await visit(network, ben)).ids).toEqual(aino.ids);
  });

  it('is sent once, and not again with each small change', async () => {
    const [network, aino] = await withSleeper();
    aino.writeNote(150_000);
    await network.pass(5000);
    const before = aino.relayBytes;
    aino.write();
    await network.pass(5000);
    expect(aino.relayBytes - before).toBeLessThan(3000);
    expect(aino.status.isPosted).toBe(true);
  });
});

it.each([
  ['linked', true],
  ['kept apart', false],
])('costs a newcomer at most twice the table after ten sittings of five guests, %s', async (_, hasWebRtc) => {
  const network = new Network({ relays: THREE });
  const host = network.phone({ hasWebRtc });
  for (let sitting = 0; sitting < 10; sitting++) {
    host.sync.expectNewcomer();
    const guests = network.phones(5, { hasWebRtc });
    await network.pass(3000);
    for (const phone of [host, ...guests]) {
      phone.write(45);
      await network.pass(3000);
    }
    for (const guest of guests) guest.close();
    await network.pass(3_600_000);
  }
  const { ids, bytes } = await visit(network, host.close() && network.phone());
  expect(ids).toEqual(host.ids);
  expect(bytes).toBeLessThan(2 * host.replica.diff().length);
});

it('serves a phone that is 6,000 events behind, with every other phone off', async () => {
  const [network, aino, ben] = await withSleeper();
  aino.write(6000);
  await network.pass(10_000);
  expect(aino.status.isPosted).toBe(true);
  aino.close();
  expect((await visit(network, ben)).ids).toHaveLength(6001);
});

it('says that changes wait on a rationed relay only once they all do, over several page loads', async () => {
  const [network, aino, ben] = await withSleeper();
  network.relay.refuse = rationing(network.timeline);
  aino.write(4000);
  await network.pass(30_000);
  expect(aino.status.isPosted).toBe(false);
  aino.close().open();
  await network.pass(300_000);
  expect(aino.status.isPosted).toBe(true);
  aino.close();
  expect((await visit(network, ben)).ids).toHaveLength(4001);
});

it.each([5, 2000])(
  'opens an invite to %i events for as long as some phone looks in every few weeks',
  async (events) => {
    const network = new Network();
    const aino = network.phone();
    aino.write(events);
    await visit(network, aino);
    for (let weeks = 3; weeks <= 9; weeks += 3) {
      await network.pass(21 * DAY_MS);
      const { ids, bytes } = await visit(network);
      expect(ids).toHaveLength(events);
      // The newcomer renews what it has read, and hears that back.
      expect(bytes).toBeLessThan(4 * aino.replica.diff().length + 10_000);
    }
  },
);

it('fills another relay when the one with the table is gone', async () => {
  const [network, aino] = await withSleeper({ relays: THREE });
  aino.write(500);
  await network.pass(5000);
  network.relay.stop();
  await network.pass(30_000);
  aino.close();
  expect((await visit(network)).ids).toHaveLength(501);
});

it('mends a backlog whose start the relay has dropped, when an invite is shown', async () => {
  const [network, aino] = await withSleeper();
  aino.write(2000);
  await network.pass(5000);
  network.relay.kept.delete([...network.relay.kept.keys()].find((slot) => slot.endsWith('backlog.1.0')));
  aino.sync.expectNewcomer();
  await network.pass(5000);
  aino.close();
  expect((await visit(network)).ids).toHaveLength(2001);
});

describe.each([5, 2000])('with %i events', (events) => {
  it('uses the relay that keeps them, and says posted only once an invite opens', async () => {
    const network = new Network({ relays: THREE.slice(0, 2) });
    network.relay.keepsNothing = true;
    const aino = network.phone();
    aino.write(events);
    for (let ms = 0; ms < 20_000 && !aino.status.isPosted; ms += 20) await network.pass(20);
    expect(aino.status).toMatchObject({ opensInvite: true, relays: [{ state: 'forgetful' }, { state: 'ready' }] });
    aino.close();
    expect((await visit(network)).ids).toHaveLength(events);
  });

  it('never says posted of a relay that keeps nothing, stops trying, and still plays through it', async () => {
    const network = new Network();
    network.relay.keepsNothing = true;
    const [aino, ben] = network.phones(2);
    await network.pass(1000);
    aino.write(events);
    for (let ms = 0; ms < 60_000; ms += 50) {
      await network.pass(50);
      expect([aino, ben].some(({ status }) => status.opensInvite) || aino.status.isPosted).toBe(false);
    }
    expect(ben.ids).toHaveLength(events);
    network.relay.offered = [];
    await network.pass(600_000);
    expect(network.relay.offered).toEqual([]);
  });

  it('finds each time that the relay has dropped them, says so, and posts again', async () => {
    const network = new Network();
    const aino = network.phone();
    aino.write(events);
    for (let round = 0; round < 3; round++) {
      await network.pass(10_000);
      expect(aino.status.opensInvite).toBe(true);
      network.relay.kept.clear();
      aino.sync.expectNewcomer();
      await network.pass(100);
      expect(aino.status.opensInvite).toBe(false);
    }
    await network.pass(10_000);
    aino.close();
    expect((await visit(network)).ids).toHaveLength(events);
  });

  it('posts nothing, and keeps its word, when a check finds them all there', async () => {
    const network = new Network();
    const aino = network.phone();
    aino.write(events);
    await network.pass(10_000);
    network.relay.offered = [];
    aino.sync.expectNewcomer();
    for (let ms = 0; ms < 5000; ms += 10) {
      expect(aino.status.opensInvite).toBe(true);
      await network.pass(10);
    }
    expect(network.relay.offered).toEqual([]);
  });
});

it('carries more than a sealed message may hold over a link, once', async () => {
  const network = new Network({ relays: [] });
  const [aino, ben] = network.phones(2);
  for (let note = 0; note < 160; note++) aino.writeNote(145_000);
  const wire = network.wire(aino, ben);
  await network.pass(120_000);
  expect(areInStep([aino, ben])).toBe(true);
  expect(wire.bytes).toBeGreaterThan(MAX_SEALED_BYTES);
  expect(wire.bytes).toBeLessThan(aino.replica.diff().length);
});

describe('after a key change', () => {
  const rekey = (network, phone) => {
    const invite = { ...network.invite, key: network.timeline.random(32), keyNumber: 2 };
    phone.memory = phone.sync.memory();
    phone.sync.stopForNewKey();
    return Object.assign(phone, { invite }).open();
  };

  async function played() {
    const network = new Network({ relays: THREE });
    const [aino, ben] = network.phones(2);
    for (const phone of [aino, ben, aino]) {
      phone.write(phone === ben ? 400 : 10);
      await network.pass(5000);
    }
    return [network, aino, ben.close()];
  }

  it('the old invite fetches nothing, even once a phone that was closed has woken', async () => {
    const [network, aino, ben] = await played();
    rekey(network, aino);
    await network.pass(5000);
    expect(await visit(network)).toMatchObject({ ids: [], status: { phones: [{ hasNewKey: true }] } });
    ben.hasWebRtc = true;
    ben.open();
    await network.pass(30_000);
    expect(ben.knows(aino).hasNewKey).toBe(true);
    expect((await visit(network, network.phone({ hasWebRtc: true }))).ids).toEqual([]);
    expect((await visit(network, network.phone({ invite: aino.invite }))).ids).toHaveLength(420);
    expect(aino.memory.oldKeys).toEqual([]);
  });

  it('a phone that posts before it hears of it takes that back, and sends no more', async () => {
    const [network, aino, ben] = await played();
    ben.open();
    await network.pass(5000);
    ben.stalledUntil = network.timeline.now + 2000;
    rekey(network, aino);
    await network.pass(1000);
    ben.write();
    await network.pass(10_000);
    const stranger = network.phone();
    stranger.write();
    network.wire(stranger, ben);
    await network.pass(5000);
    ben.write();
    await network.pass(60_000);
    expect(stranger.ids).toHaveLength(1);
    expect([stranger.status.isKeyOld, stranger.replica.hasGap]).toEqual([true, false]);
  });

  it('word of it passes from phone to phone, and outlasts a reload', async () => {
    const [network, aino, ben] = await played();
    rekey(network, aino);
    await visit(network, ben);
    for (const relay of network.relays.values()) relay.stop();
    const stranger = network.phone();
    network.wire(stranger, ben.open());
    await network.pass(5000);
    expect([stranger.ids, stranger.status.isKeyOld]).toEqual([[], true]);
  });

  it('made offline, the others are told on a later page load', async () => {
    const [network, aino, ben] = await played();
    aino.cut();
    await network.pass(60_000);
    rekey(network, aino);
    await network.pass(60_000);
    aino.close().isOnline = true;
    await visit(network, aino);
    expect((await visit(network, ben)).status.phones).toMatchObject([{ hasNewKey: true }]);
    expect((await visit(network)).ids).toEqual([]);
  });
});

it('overtakes a blank that a wrong clock stamped years ahead, and wastes no ration on it', async () => {
  const [network, aino, ben] = await withSleeper();
  const { kept } = network.relay;
  for (const [slot, event] of kept)
    if (slot.endsWith(RECENT)) kept.set(slot, { ...event, tags: [['d', RECENT]], created_at: event.created_at + 1e9 });
  network.relay.offered = [];
  aino.write();
  await network.pass(60_000);
  expect(network.relay.offered.length).toBeLessThan(5);
  aino.close();
  expect((await visit(network, ben)).ids).toHaveLength(2);
});

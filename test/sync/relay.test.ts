import { describe, expect, it } from 'vitest';
import { PUBLIC_HOSTS } from '../../src/sync/hosts.ts';
import { age, areInStep, Network } from './network.ts';

const YEAR_MS = 365 * 24 * 3600 * 1000;

async function met(count, options) {
  const network = new Network(options);
  const phones = network.phones(count);
  phones[0].write();
  await network.pass(5000);
  expect(areInStep(phones)).toBe(true);
  return [network, ...phones];
}

describe('live', () => {
  it('delivers a change at once, and batches the acknowledgements', async () => {
    const [network, aino, ben] = await met(2);
    network.relay.offered = [];
    for (let tap = 1; tap <= 5; tap++) {
      aino.write();
      await network.pass(100);
      expect(ben.ids).toHaveLength(1 + tap);
    }
    await network.pass(2000);
    expect(aino.knows(ben)).toMatchObject({ lacks: 0, reach: 'relay' });
    expect(network.relay.offered).toHaveLength(6);
  });

  it('idles far under 5 kB a minute, with three relays', async () => {
    const [network, ...phones] = await met(3, { relays: ['ws://a.test', 'ws://b.test', 'ws://c.test'] });
    const before = phones[0].relayBytes;
    await network.pass(600_000);
    expect((phones[0].relayBytes - before) / 10).toBeLessThan(1000);
  });

  it('works through whichever relay is up', async () => {
    const [network, aino, ben] = await met(2, { relays: ['ws://a.test', 'ws://b.test'] });
    network.relay.stop();
    aino.write();
    await network.pass(2000);
    expect(areInStep([aino, ben])).toBe(true);
    expect(aino.status.relays.map(({ state }) => state)).toEqual(['unreachable', 'ready']);
  });

  it('calls a phone out of reach when it says goodbye, or leaves a change unanswered', async () => {
    const [network, aino, ben, cleo] = await met(3);
    ben.sync.sleep();
    await network.pass(100);
    ben.close();
    expect([aino.knows(ben).reach, aino.knows(cleo).reach]).toEqual(['none', 'relay']);
    cleo.cut();
    aino.write();
    await network.pass(9000);
    expect(aino.knows(cleo)).toMatchObject({ reach: 'none', lacks: 1 });
  });

  it('calls a silent phone out of reach by itself, until it answers a roll call', async () => {
    const [network, aino, ben, cleo] = await met(3);
    const { now } = network.timeline;
    cleo.cut();
    await network.pass(120_000);
    expect(aino.status.phones.map(({ reach }) => reach)).toEqual(['none', 'none']);
    aino.sync.rollCall();
    await network.pass(5000);
    expect([aino.knows(ben).reach, aino.knows(cleo).reach]).toEqual(['relay', 'none']);
    expect(aino.knows(cleo).heardAt).toBeLessThan(now);
  });

  it('dates a letter from when it was posted, not from when it is read', async () => {
    const [network, aino, ben] = await met(2);
    aino.close();
    ben.write();
    const { now } = network.timeline;
    await network.pass(3_600_000);
    aino.open();
    await network.pass(50);
    ben.close();
    await network.pass(1000);
    expect(Math.abs(aino.knows(ben).heardAt - now)).toBeLessThan(15_000);
  });

  it.each([
    ['it wakes on a socket that only looks open', 5000, (phone) => phone.sync.wake()],
    ['nothing announces the network', 60_000, () => {}],
  ])('catches up within two seconds when %s', async (_, outage, announce) => {
    const [network, aino, ben] = await met(2);
    ben.cut();
    aino.write();
    ben.write();
    await network.pass(outage);
    ben.isOnline = true;
    announce(ben);
    await network.pass(2000);
    expect([aino.ids.length, ben.ids.length]).toEqual([3, 3]);
  });

  it('connects again to a relay that never finishes giving what it kept', async () => {
    const [network, aino, ben] = await met(2);
    ben.close();
    aino.write();
    await network.pass(1000);
    network.relay.unended = 1;
    ben.open();
    await network.pass(1000);
    ben.write();
    await network.pass(40_000);
    expect(areInStep([aino, ben])).toBe(true);
  });

  it('finds a dead socket by itself while idle', async () => {
    const [network, aino, ben] = await met(2);
    ben.outages++;
    aino.write();
    await network.pass(50_000);
    expect(areInStep([aino, ben])).toBe(true);
  });
});

describe('as a mailbox', () => {
  it('serves phones that are never awake together, with acknowledgements', async () => {
    const [network, aino, ben] = await met(2);
    ben.close();
    for (let load = 0; load < 3; load++) {
      aino.write(2);
      await network.pass(1500);
      expect(aino.status).toMatchObject({ isPosted: true, onlyHere: 2 + 2 * load });
      aino.close().open();
    }
    aino.close();
    ben.open();
    await network.pass(4000);
    expect(ben.ids).toHaveLength(7);
    ben.close();
    aino.open();
    await network.pass(500);
    expect(aino.knows(ben)).toMatchObject({ lacks: 0, reach: 'none' });
    expect(network.relay.kept.size).toBe(2);
  });

  it('holds a large table in chunks for a newcomer, without sending it again at each change or reload', async () => {
    const [network, aino, ben] = await met(2);
    age(aino, 50);
    aino.write(1500);
    await network.pass(5000);
    aino.sync.expectNewcomer();
    await network.pass(5000);
    network.relay.offered = [];
    aino.close().open().write();
    await network.pass(5000);
    expect(Math.max(...network.relay.offered.map(({ content }) => content.length))).toBeLessThan(1000);
    aino.close();
    ben.close();
    const cleo = network.phone();
    await network.pass(1000);
    expect(cleo.ids).toHaveLength(1552);
    expect(cleo.status.isBehind).toBe(false);
  });

  it('is filled again after the relay restarts', async () => {
    const [network, aino, ben] = await met(2);
    ben.close();
    aino.write(300);
    await network.pass(3000);
    network.relay.stop();
    await network.pass(3000);
    network.relay.isUp = true;
    await network.pass(3000);
    aino.close();
    ben.open();
    await network.pass(1000);
    expect(ben.ids).toHaveLength(301);
  });

  it.each([
    ['under a new device id', (network) => network.newId()],
    ['under its old one', (_, ben) => ben.device],
  ])('gives a wiped phone everything back, %s', async (_, deviceOf) => {
    const [network, aino, ben] = await met(2);
    ben.write(6000);
    await network.pass(10_000);
    network.relay.kept.clear();
    Object.assign(ben.close(), { disk: [], memory: undefined, device: deviceOf(network, ben), skew: -YEAR_MS }).open();
    await network.pass(10_000);
    expect(ben.ids).toHaveLength(6001);
    expect(areInStep([aino, ben])).toBe(true);
  });

  it('takes the last change of a phone that is put down, even with an answer due and the pace used up', async () => {
    const [network, aino, ben] = await met(2, { relays: PUBLIC_HOSTS.relays.slice(0, 1) });
    ben.close();
    for (let tap = 0; tap < 20; tap++) {
      aino.write();
      await network.pass(100);
    }
    aino.sync.sleep();
    aino.write();
    aino.sync.sleep();
    aino.close();
    await network.pass(100);
    ben.open();
    await network.pass(1000);
    expect(ben.ids).toHaveLength(22);
  });

  it('tells a phone that slept through it that the key has changed', async () => {
    const [network, aino, ben] = await met(2);
    ben.close();
    aino.sync.stopForNewKey();
    await network.pass(100);
    ben.open();
    await network.pass(1000);
    expect(ben.knows(aino)).toMatchObject({ hasNewKey: true, reach: 'none' });
  });

  it('holds nothing that the old key opens once the key has changed', async () => {
    const [network, aino, ben, stranger] = await met(3);
    const invite = { ...network.invite, key: network.timeline.random(32), keyNumber: 2 };
    ben.cut();
    ben.write(2);
    await network.pass(100);
    for (const phone of [aino, ben]) Object.assign(phone.close(), { invite, isOnline: true }).open().write();
    network.wire(aino, stranger);
    await network.pass(10_000);
    expect([aino, ben, stranger].map(({ ids }) => ids.length)).toEqual([5, 5, 1]);
    expect(aino.knows(stranger)).toBeUndefined();
  });
});

describe('when a relay is difficult', () => {
  it('backs off when told, says so, and loses nothing', async () => {
    const [network, aino, ben] = await met(2);
    network.relay.offered = [];
    network.relay.refuse = () => 'rate-limited: slow down';
    for (let second = 0; second < 60; second++) {
      aino.write();
      await network.pass(1000);
    }
    expect(network.relay.offered).toHaveLength(4);
    expect(aino.status).toMatchObject({ isPosted: false, relays: [{ state: 'rationed' }] });
    network.relay.refuse = () => {};
    await network.pass(60_000);
    expect(areInStep([aino, ben])).toBe(true);
  });

  it('repeats a refusal in the relay’s own words', async () => {
    const network = new Network();
    network.relay.refuse = () => 'blocked: members only';
    const aino = network.phone();
    await network.pass(50_000);
    expect(aino.status.relays).toMatchObject([{ state: 'refused', reason: 'blocked: members only' }]);
    expect(network.relay.offered).toHaveLength(1);
  });

  it('posts a letter a second at most once its burst is spent, and is acknowledged every five', async () => {
    const [network, aino, ben] = await met(2, { relays: PUBLIC_HOSTS.relays.slice(0, 1) });
    network.relay.offered = [];
    for (let tap = 0; tap < 120; tap++) {
      aino.write();
      await network.pass(500);
    }
    await network.pass(15_000);
    expect(areInStep([aino, ben])).toBe(true);
    expect(network.relay.offered.length).toBeLessThanOrEqual(40 + 60 + 12 + 2);
  });

  const strict = (network, hint) => {
    network.relay.refuse = ({ created_at }) => {
      const now = Math.floor(network.timeline.now / 1000);
      return Math.abs(created_at - now) > 600 ? `invalid: created_at too late${hint ? `; now=${now}` : ''}` : undefined;
    };
  };

  it.each([
    ['its refusal', true, false],
    ['its newest public notes', false, true],
  ])('corrects clocks that are years off from %s', async (_, hint, hasNotes) => {
    const network = new Network();
    strict(network, hint);
    const note = { kind: 1, pubkey: 'p', content: '', tags: [], created_at: network.timeline.now / 1000 - 5 };
    if (hasNotes) network.relay.kept.set('note', note);
    const phones = [-3, 8].map((years) => network.phone({ skew: years * YEAR_MS }));
    for (const phone of phones) phone.write();
    await network.pass(3000);
    expect(areInStep(phones)).toBe(true);
  });

  it('says that the clock is wrong when nothing shows the time, and takes it from the next phone', async () => {
    const network = new Network();
    strict(network, false);
    const aino = network.phone({ skew: YEAR_MS });
    aino.write();
    await network.pass(3000);
    expect(aino.status.relays).toMatchObject([{ state: 'wrong-clock' }]);
    const ben = network.phone();
    await network.pass(30_000);
    expect(areInStep([aino, ben])).toBe(true);
  });

  it('still replaces its letter after its clock has run backwards', async () => {
    const [network, aino, ben] = await met(2);
    Object.assign(aino.close(), { skew: -YEAR_MS }).open().write();
    await network.pass(3000);
    expect(areInStep([aino, ben])).toBe(true);
  });
});

it('posts a backlog again when the relay has dropped it without a word', async () => {
  const network = new Network();
  const aino = network.phone();
  aino.write(300);
  aino.sync.expectNewcomer();
  await network.pass(5000);
  network.relay.kept.clear();
  const ben = network.phone();
  await network.pass(20_000);
  expect(ben.ids).toHaveLength(300);
});

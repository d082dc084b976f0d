import { describe, expect, it } from 'vitest';
import { strfryClock } from './fake-relay.ts';
import { areInStep, Network } from './network.ts';
import { THREE, Venue } from './venue.ts';

const LENIENT = ['lenient', 'lenient', 'lenient'];

async function linked(options) {
  const venue = new Venue(options);
  await venue.gather(5000);
  await venue.pass(60_000);
  expect(venue.links).toBe(15);
  return venue;
}

describe('on open wifi', () => {
  it('links a newcomer to everyone over one call through a relay', async () => {
    const venue = await linked();
    const before = venue.spent;
    venue.join();
    await venue.pass(30_000);
    expect(venue.links).toBe(21);
    expect(venue.spent - before).toBeLessThanOrEqual(6);
  });

  it('has one phone leave a whole conflict for a sleeper, even on relays that would take more', async () => {
    const venue = await linked({ kinds: LENIENT });
    const sleeper = venue.seated.pop();
    sleeper.sync.sleep();
    await venue.pass(100);
    sleeper.close();
    const before = venue.spent;
    for (let die = 0; die < 14; die++) {
      venue.seated[die % 5].write();
      await venue.pass(500);
    }
    await venue.pass(25_000);
    expect(venue.spent - before).toBeLessThanOrEqual(2);
    const { ids } = venue.seated[0];
    for (const phone of venue.seated) phone.close();
    sleeper.open();
    await venue.pass(1000);
    expect(sleeper.ids).toEqual(ids);
  });

  it('moves to the relays when the wifi starts keeping phones apart', async () => {
    const venue = await linked({ kinds: LENIENT });
    venue.keepsPhonesApart = true;
    await venue.pass(20_000);
    for (const phone of venue.seated) phone.write();
    await venue.pass(3000);
    expect(areInStep(venue.seated)).toBe(true);
  });

  it('links the others when the phone that would call them cannot be reached', async () => {
    const venue = new Venue({ kinds: LENIENT });
    venue.seated = venue.phones(4, { hasWebRtc: true });
    for (const outsider of venue.seated) {
      venue.seated = venue.seated.map((phone) => Object.assign(phone.close(), { isApart: phone === outsider }).open());
      await venue.pass(45_000);
      expect(venue.links).toBe(3);
    }
  });
});

describe('with several relays', () => {
  it('spreads changes over them, one event each', async () => {
    const venue = new Venue({ isApart: true });
    await venue.gather(10_000);
    await venue.pass(120_000);
    for (const relay of venue.relays.values()) relay.offered = [];
    const stop = venue.play(10_000);
    await venue.pass(120_000);
    for (const { offered } of venue.relays.values()) expect(offered.length).toBeLessThanOrEqual(16);
    expect(Math.max(...(await stop()))).toBeLessThan(1);
  });

  it('reaches phones that share only one relay each with it', async () => {
    const network = new Network({ relays: THREE });
    const on = (relays) => network.phone({ invite: { ...network.invite, relays } });
    const phones = [on(THREE.slice(0, 1)), on(THREE), on(THREE.slice(2))];
    await network.pass(2000);
    phones[0].write(300);
    phones[2].write();
    await network.pass(20_000);
    expect(phones.map(({ ids }) => ids.length)).toEqual([301, 301, 301]);
  });

  it('goes round one that says yes and passes nothing on', async () => {
    const network = new Network({ relays: THREE });
    network.relay.swallows = true;
    const phones = network.phones(2);
    phones[0].write();
    await network.pass(10_000);
    expect(areInStep(phones)).toBe(true);
  });

  it('tells a phone that has had nothing to post which of them fail, once it asks', async () => {
    const venue = await linked({ kinds: ['lenient', 'dead', 'refusing'] });
    for (const phone of venue.seated) phone.sync.rollCall();
    await venue.pass(1000);
    for (const { status } of venue.seated)
      expect(status.relays).toMatchObject([
        { state: 'ready' },
        { state: 'unreachable' },
        { state: 'refused', reason: 'pow: 28 bits needed' },
      ]);
  });
});

describe('on strfry, with no public notes', () => {
  it.each([-90, -3600, 20 * 60, 5 * 3600, -2 * 86_400])('links phones that are both %i s off', async (seconds) => {
    const network = new Network();
    network.relay.refuse = strfryClock(network.timeline);
    const aino = network.phone({ hasWebRtc: true, skew: seconds * 1000 });
    aino.write();
    await network.pass(1000);
    const ben = network.phone({ hasWebRtc: true, skew: seconds * 1000 });
    await network.pass(500);
    expect(ben.ids).toHaveLength(1);
    await network.pass(20_000);
    expect(aino.knows(ben).reach).toBe('direct');
  });
});

it('says that a relay refuses when it takes letters and refuses signals', async () => {
  const network = new Network();
  network.relay.refuse = ({ kind }) => kind < 30_000 && 'blocked: no ephemeral events';
  const phones = network.phones(2, { hasWebRtc: true });
  await network.pass(2000);
  expect(phones.map(({ status }) => status.relays[0].reason)).toContain('blocked: no ephemeral events');
  for (const phone of phones) phone.write();
  await network.pass(2000);
  expect(areInStep(phones)).toBe(true);
});

it('falls quiet with 66 phones awake', async () => {
  const network = new Network();
  const phones = [];
  for (let at = 0; at < 66; at++) {
    phones.push(network.phone());
    await network.pass(1);
  }
  phones[0].write();
  await network.pass(60_000);
  network.relay.offered = [];
  await network.pass(600_000);
  expect(network.relay.offered).toEqual([]);
  expect(phones.every(({ ids }) => ids.length === 1)).toBe(true);
});

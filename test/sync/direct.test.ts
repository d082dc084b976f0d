import { expect, it } from 'vitest';
import { areInStep, Network } from './network.ts';

const reaches = (phones) => new Set(phones.flatMap((phone) => phone.status.phones.map(({ reach }) => reach)));
const DIRECT = new Set(['direct']);

async function paired(count) {
  const network = new Network({ relays: [] });
  const phones = network.phones(count, { hasWebRtc: true });
  for (let at = 1; at < count; at++) await network.pair(phones[at - 1], phones[at]);
  await network.pass(2000);
  return [network, ...phones];
}

it('links phones that met on a relay, and carries a large change in frames once it is gone', async () => {
  const network = new Network();
  const phones = network.phones(3, { hasWebRtc: true });
  await network.pass(1000);
  expect(reaches(phones)).toEqual(DIRECT);
  expect(network.connections).toHaveLength(6);
  network.relay.stop();
  phones[0].write(2000);
  await network.pass(200);
  expect(areInStep(phones)).toBe(true);
});

it('introduces five phones after four pairings, and survives the loss of those that did it', async () => {
  const [network, ...phones] = await paired(5);
  expect(phones.map(({ status }) => status.phones.length)).toEqual([4, 4, 4, 4, 4]);
  expect(reaches(phones)).toEqual(DIRECT);
  for (const phone of phones.slice(1, 4)) phone.close();
  phones[0].write();
  await network.pass(100);
  expect(phones[4].ids).toHaveLength(1);
});

it('notices a cut that leaves the channel open, and heals by itself', async () => {
  const [network, aino, ben] = await paired(2);
  ben.cut();
  ben.write();
  await network.pass(9000);
  expect(aino.knows(ben)).toMatchObject({ reach: 'none', hasLostLink: true });
  await network.pass(30_000);
  ben.isOnline = true;
  await network.pass(2000);
  expect(areInStep([aino, ben])).toBe(true);
  expect(aino.knows(ben)).toMatchObject({ reach: 'direct', hasLostLink: false });
});

it('knows within a second of waking that a link is dead', async () => {
  const [network, aino, ben] = await paired(2);
  ben.cut();
  aino.sync.wake();
  await network.pass(1000);
  expect(aino.knows(ben).reach).toBe('none');
});

it('links again to a phone that reloaded and was paired with anyone', async () => {
  const [network, aino, ben, cleo] = await paired(3);
  cleo.close().open();
  await network.pair(cleo, aino);
  await network.pass(1000);
  expect(reaches([aino, ben, cleo])).toEqual(DIRECT);
});

it('stops calling when the wifi keeps phones apart, and calls again after a wake', async () => {
  const network = new Network();
  network.keepsPhonesApart = true;
  const phones = network.phones(2, { hasWebRtc: true });
  phones[0].write();
  await network.pass(600_000);
  phones[0].write();
  await network.pass(5000);
  expect(areInStep(phones)).toBe(true);
  expect(reaches(phones)).toEqual(new Set(['relay']));
  expect(network.connections.length).toBeLessThanOrEqual(8);
  network.keepsPhonesApart = false;
  phones[1].sync.wake();
  await network.pass(1000);
  expect(reaches(phones)).toEqual(DIRECT);
});

it('falls back to the relay when only the direct route is lost', async () => {
  const network = new Network();
  const phones = network.phones(2, { hasWebRtc: true });
  await network.pass(5000);
  network.keepsPhonesApart = true;
  phones[0].write();
  await network.pass(1200);
  expect(phones[1].ids).toHaveLength(1);
  await network.pass(10_000);
  expect(reaches(phones)).toEqual(new Set(['relay']));
});

it('bridges a phone with no relay to one with no WebRTC', async () => {
  const network = new Network();
  const aino = network.phone({ hasWebRtc: true, invite: { ...network.invite, relays: [] } });
  const phones = [aino, network.phone({ hasWebRtc: true }), network.phone()];
  await network.pair(aino, phones[1]);
  await network.pass(1000);
  for (const phone of phones) phone.write();
  await network.pass(4000);
  expect(areInStep(phones)).toBe(true);
  expect(aino.knows(phones[2]).reach).toBe('forwarded');
});

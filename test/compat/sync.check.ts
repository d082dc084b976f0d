// The first release's sync code, taken from git, against today's on the simulated network.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { FORMER_PUBLIC_RELAYS, followDefaults, PUBLIC_HOSTS } from '../../src/sync/hosts.ts';
import { rationing } from '../sync/fake-relay.ts';
import { age, areInStep, Network } from '../sync/network.ts';
import { THREE } from '../sync/venue.ts';

const RELEASE = 'b11cfcc';

// Inside the project, so that its imports find the same libraries.
mkdirSync('test-results', { recursive: true });
const folder = mkdtempSync(resolve('test-results', 'release-'));
afterAll(() => rmSync(folder, { recursive: true }));
execFileSync('git', ['archive', '-o', join(folder, 'src.tar'), RELEASE, 'src/sync', 'src/replica', 'src/table']);
execFileSync('tar', ['-xf', 'src.tar'], { cwd: folder });
const first = {
  ...(await import(join(folder, 'src/replica/replica.ts'))),
  ...(await import(join(folder, 'src/sync/table-sync.ts'))),
};

const RELEASES = { first, today: undefined };
const PAIRS = [
  ['first', 'today'],
  ['today', 'first'],
];

describe.each(PAIRS)('from %s’s phone to %s’s', (writer, reader) => {
  const two = (network, options) =>
    [writer, reader].map((name) => network.phone({ release: RELEASES[name], ...options }));

  it.each([5, 1500])('%i events go through the mailbox, to a sleeper and to a newcomer', async (events) => {
    const network = new Network({ relays: THREE });
    const [aino, ben] = two(network);
    await network.pass(5000);
    ben.close();
    aino.write(events);
    aino.sync.expectNewcomer();
    await network.pass(10_000);
    aino.write(2);
    await network.pass(2000);
    aino.close();
    for (const phone of [network.phone({ release: RELEASES[reader] }), ben.open()]) {
      await network.pass(5000);
      expect(phone.ids).toEqual(aino.ids);
    }
    ben.close();
    aino.open();
    await network.pass(2000);
    expect(aino.knows(ben).lacks).toBe(0);
  });

  it.each([true, false])('a table of 300 page loads and a long note stay in step, WebRTC %s', async (hasWebRtc) => {
    const network = new Network({ relays: THREE });
    const phones = two(network, { hasWebRtc });
    age(phones[0], 300);
    await network.pass(30_000);
    phones[0].writeNote(40_000);
    phones[1].close().open().write();
    await network.pass(30_000);
    expect(areInStep(phones)).toBe(true);
    expect(phones[0].knows(phones[1]).reach).toBe(hasWebRtc ? 'direct' : 'relay');
  });

  it('a parcel opens', async () => {
    const network = new Network({ relays: [] });
    const [aino, ben] = two(network);
    age(aino, 100);
    await network.pass(100);
    expect(ben.sync.takeParcel(aino.sync.parcel())).toMatchObject({ ok: true, added: 100, behind: false });
    expect(ben.knows(aino)).toMatchObject({ isSure: true, lacks: 0 });
  });

  it('a key change is told', async () => {
    const network = new Network();
    const [aino, ben] = two(network);
    await network.pass(5000);
    ben.close();
    aino.sync.stopForNewKey();
    await network.pass(1000);
    ben.open();
    await network.pass(1000);
    expect(ben.knows(aino).hasNewKey).toBe(true);
  });
});

it.each([1, 2, 3, 4, 5, 6, 7, 8])('a mixed table stays in step and falls quiet (seed %i)', async (seed) => {
  const network = new Network({ seed, relays: THREE });
  const { roll } = network.timeline;
  network.keepsPhonesApart = seed % 2 === 0;
  if (seed > 4) for (const relay of network.relays.values()) relay.refuse = rationing(network.timeline);
  const phones = [first, undefined, undefined, first, undefined].map((release) =>
    network.phone({ release, hasWebRtc: true }),
  );
  for (let step = 0; step < 30; step++) {
    const phone = phones[roll(phones.length) - 1];
    // Now and then a phone is updated, and starts from what the first release remembered.
    if (step === 15) Object.assign(phones[3].close(), { release: undefined }).open();
    if (roll(6) === 1) phone.close().open();
    phone.write(roll(8) === 1 ? 150 : 1);
    await network.pass(roll(10_000));
  }
  await network.pass(1_800_000);
  expect(new Set(phones.map(({ ids }) => String(ids))).size).toBe(1);
  if (seed <= 4) expect(areInStep(phones)).toBe(true);
  if (seed === 1 || seed === 3)
    expect(phones.flatMap(({ status }) => status.phones.map(({ reach }) => reach))).toEqual(Array(20).fill('direct'));
  for (const relay of network.relays.values()) relay.offered = [];
  await network.pass(600_000);
  expect([...network.relays.values()].flatMap(({ offered }) => offered)).toEqual([]);
});

it('a table that has followed the new defaults keeps touch with a phone on the old ones', async () => {
  const [old] = FORMER_PUBLIC_RELAYS;
  const network = new Network({ relays: followDefaults(old, PUBLIC_HOSTS.relays, FORMER_PUBLIC_RELAYS) });
  for (const url of old.slice(0, 2)) network.relays.get(url).stop();
  const ben = network.phone({ release: first, invite: { ...network.invite, relays: old } });
  await network.pass(2000);
  ben.close();
  const others = network.phones(2);
  for (let change = 0; change < 12; change++) {
    others[change % 2].write(change === 5 ? 500 : 1);
    await network.pass(10_000);
  }
  for (const phone of others) phone.close();
  ben.open();
  await network.pass(2000);
  expect(ben.ids).toEqual(others[0].ids);
});

it('a phone on the first release gets more than a sealed message may hold', async () => {
  const network = new Network({ relays: [] });
  const phones = [network.phone(), network.phone({ release: first })];
  for (let note = 0; note < 160; note++) phones[0].writeNote(145_000);
  network.wire(...phones);
  await network.pass(120_000);
  expect(areInStep(phones)).toBe(true);
});

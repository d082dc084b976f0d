import { expect, test } from 'vitest';
import { PUBLIC_HOSTS } from '../../src/sync/hosts.ts';
import { areInStep, Network } from './network.ts';

/** One page that follows many tables, each of which has one guest. */
function board(count, { relays, hasWebRtc } = {}) {
  const network = new Network({ relays });
  const laptop = { isOnline: true, outages: 0, relayBytes: 0 };
  const socket = (_, listeners) => network.relay.connect(laptop, listeners);
  const tables = Array.from({ length: count }, () => {
    const invite = { ...network.invite, id: network.newId(), key: network.timeline.random(32) };
    return [network.phone({ invite, hasWebRtc, socket, isFollowing: true }), network.phone({ invite, hasWebRtc })];
  });
  async function play(ms) {
    for (const phone of tables.flat()) phone.write();
    await network.pass(ms);
    expect(tables.map(areInStep)).toEqual(tables.map(() => true));
  }
  return { network, laptop, tables, play, sockets: () => network.relay.socketsOf(laptop) };
}

test('a page’s tables share one socket, and one that stops takes only its own subscriptions', async () => {
  const { tables, play, sockets, network } = board(5);
  await play(10_000);
  expect(sockets()).toEqual([10]);
  tables.shift()[0].close();
  await play(10_000);
  expect(sockets()).toEqual([8]);
  for (const [followed] of tables) followed.close();
  await network.pass(100);
  expect(sockets()).toEqual([]);
});

test('they are on one socket again after it dies unannounced, and after the relay restarts', async () => {
  const { network, laptop, play, sockets } = board(4);
  await play(10_000);
  laptop.outages++;
  await play(60_000);
  expect(sockets()).toEqual([8]);
  network.relay.stop();
  await network.pass(3000);
  network.relay.isUp = true;
  await play(60_000);
  expect(sockets()).toEqual([8]);
});

test('tables for which a socket has no room move to another', async () => {
  const { network, play, sockets } = board(6);
  network.relay.mostSubscriptions = 8;
  await play(60_000);
  // Each keeps room to read back what it posts.
  expect(sockets()).toEqual([6, 6]);
});

test('a followed table has no direct link until its relay rations, or someone sits down at it', async () => {
  const { network, tables, play } = board(2, { hasWebRtc: true });
  await play(20_000);
  expect(network.connections).toEqual([]);
  tables[0][0].sync.setSeat(network.newId());
  await play(20_000);
  expect(tables.map(([followed, guest]) => followed.knows(guest).reach)).toEqual(['direct', 'relay']);

  const rationed = board(5, { hasWebRtc: true, relays: PUBLIC_HOSTS.relays.slice(0, 1) });
  await rationed.play(20_000);
  expect(rationed.tables.map(([followed, guest]) => followed.knows(guest).reach)).toEqual(Array(5).fill('direct'));
  expect(rationed.sockets()).toEqual([8, 2]);
});

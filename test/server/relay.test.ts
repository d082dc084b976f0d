import { once } from 'node:events';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { type RunningServer, startServer } from '../../src/server/server.ts';
import { connect, signed } from './nostr.ts';

let server: RunningServer;
async function relay(limits = {}) {
  server = await startServer({ limits });
  return connect(server.relayUrl);
}
afterEach(() => {
  vi.useRealTimers();
  return server.close();
});

const topic = ['t', 'topic'];
const letter = (d, content, created_at = 1000, ...tags) =>
  signed({ kind: 30_078, tags: [topic, ['d', d], ...tags], content, created_at });

test('an ephemeral event reaches those on its topic, and is not kept', async () => {
  const [sender, listener, stranger] = [await relay(), await connect(server.relayUrl), await connect(server.relayUrl)];
  expect(await listener.ask('REQ', 'a', { kinds: [20_001], '#t': ['topic'] })).toEqual(['EOSE', 'a']);
  await stranger.ask('REQ', 'b', { '#t': ['other'] });
  const event = signed({ content: 'hyvää "päivää"\n' });
  expect(await sender.publish(event)).toEqual([true, '']);
  expect(await listener.next()).toEqual(['EVENT', 'a', event]);
  expect(await stranger.stored()).toEqual([]);
});

test('subscriptions by author and by id hear an event once each, until they are closed', async () => {
  const phone = await relay();
  const event = signed();
  await phone.ask('REQ', 'author', { authors: [event.pubkey] }, { '#t': ['topic'] });
  await phone.ask('REQ', 'id', { ids: [event.id] });
  await phone.ask('REQ', 'other kind', { '#t': ['topic'], kinds: [1] });
  const heard = [await phone.ask('EVENT', event), await phone.next(), await phone.next()];
  expect(heard.map(([, name]) => name)).toEqual(['id', 'author', event.id]);
  for (const name of ['id', 'author']) phone.socket.send(JSON.stringify(['CLOSE', name]));
  expect(await phone.publish(event)).toEqual([true, '']);
});

test.each([{ backlogBytes: 200_000 }, { backlogBytes: Infinity, totalBacklogBytes: 200_000 }])(
  'a phone that stops reading is dropped, under %o',
  async (limits) => {
    const sender = await relay(limits);
    const asleep = await connect(server.relayUrl);
    await asleep.ask('REQ', 'a', { '#t': ['topic'] });
    asleep.socket.pause();
    const event = signed({ content: 'x'.repeat(120_000) });
    for (let sent = 0; sent < 150; sent++) await sender.publish(event);
    asleep.socket.resume();
    expect((await once(asleep.socket, 'close'))[0]).toBe(1006);
  },
);

test('a replaceable event keeps only its newest version', async () => {
  const phone = await relay();
  const newest = letter('0', 'new', 1002);
  for (const event of [letter('0', 'old'), newest, letter('1', 'other', 1001)]) await phone.publish(event);
  expect(await phone.publish(letter('0', 'late', 1001))).toEqual([false, 'duplicate: have a newer event']);
  expect(await phone.publish(newest)).toEqual([true, 'duplicate: already have this event']);
  expect(await phone.stored()).toEqual(['new', 'other']);
  expect(await phone.stored({ limit: 1 })).toEqual(['new']);
  expect(await phone.stored({ until: 1001 })).toEqual(['other']);
  expect(await phone.stored({ since: 1002 })).toEqual(['new']);
  expect(await phone.stored({ kinds: [1] })).toEqual([]);
});

test('events expire when they say, or after the longest stay', async () => {
  const phone = await relay({ mailboxSeconds: 100 });
  vi.useFakeTimers({ toFake: ['Date'], now: 1_000_000 });
  expect(await phone.publish(letter('0', 'past', 1000, ['expiration', '999']))).toEqual([
    false,
    'invalid: event has expired; now=1000',
  ]);
  await phone.publish(letter('1', 'brief', 1000, ['expiration', '1010']));
  await phone.publish(letter('2', 'lasting'));
  vi.setSystemTime(1_050_000);
  expect(await phone.stored()).toEqual(['lasting']);
  vi.setSystemTime(1_101_000);
  expect(await phone.stored()).toEqual([]);
});

test('a changed or forged event is refused', async () => {
  const phone = await relay();
  const event = letter('0', 'true');
  for (const change of [{ content: 'false' }, { sig: signed().sig }, { sig: 'f'.repeat(128) }]) {
    expect(await phone.publish({ ...event, ...change })).toEqual([false, 'invalid: wrong id or signature']);
  }
  expect(await phone.stored()).toEqual([]);
});

test('garbage is answered, and the socket goes on working', async () => {
  const phone = await relay({ socketRate: { burst: 1000, perSecond: 0 } });
  const shaped = fc.tuple(fc.constantFrom('EVENT', 'REQ'), fc.oneof(fc.string(), fc.jsonValue()), fc.jsonValue());
  for (const text of fc.sample(fc.oneof(fc.string(), fc.json(), shaped.map(JSON.stringify)), {
    seed: 1,
    numRuns: 300,
  })) {
    phone.socket.send(text);
    expect((await phone.next()).at(-1)).toMatch(/^(invalid|restricted): /);
  }
  expect(await phone.publish(signed())).toEqual([true, '']);
});

test('an oversized message closes its socket', async () => {
  const phone = await relay();
  phone.socket.send('x'.repeat(128 * 1024 + 1));
  expect((await once(phone.socket, 'close'))[0]).toBe(1009);
});

test('one flooding phone does not spend the rate of its venue', async () => {
  const flood = await relay({ socketRate: { burst: 2, perSecond: 0 }, addressRate: { burst: 3, perSecond: 0 } });
  const neighbour = await connect(server.relayUrl);
  const accepted = [];
  for (const phone of [flood, flood, flood, flood, neighbour]) accepted.push((await phone.publish(signed()))[0]);
  expect(accepted).toEqual([true, true, false, false, true]);
  expect(await neighbour.publish(signed())).toEqual([false, 'rate-limited: slow down']);
});

test('sockets and subscriptions are bounded, and nobody can listen to everything', async () => {
  const phone = await relay({ subscriptionsPerSocket: 1, socketsPerAddress: 1 });
  await expect(connect(server.relayUrl)).rejects.toThrow('429');
  expect((await phone.ask('REQ', 'all', { kinds: [20_001] }))[2]).toMatch('name a tag');
  await phone.ask('REQ', 'a', { '#t': ['x'] });
  expect(await phone.ask('REQ', 'a', { '#t': ['y'] })).toEqual(['EOSE', 'a']);
  expect(await phone.ask('REQ', 'b', { '#t': ['x'] })).toEqual(['CLOSED', 'b', 'restricted: too many subscriptions']);
});

test('a full mailbox drops what was written longest ago', async () => {
  const phone = await relay({ mailboxBytes: 30_000 });
  for (const [at, d] of ['a', 'b', 'a', 'c'].entries()) await phone.publish(letter(d, d.repeat(10_000), at));
  expect((await phone.stored()).map((content) => content[0])).toEqual(['c', 'a']);
});

test('one socket’s flood pushes out its own letters, and no other’s', async () => {
  const organiser = await relay({ mailboxBytes: 60_000, mailboxBytesPerSocket: 30_000 });
  await organiser.publish(letter('table', 'table', 0));
  const flood = await connect(server.relayUrl);
  for (let at = 1; at <= 9; at++) await flood.publish(letter(`${at}`, `${at}`.repeat(10_000), at));
  expect((await organiser.stored()).map((content) => content[0])).toEqual(['9', '8', 't']);
});

test('a mailbox larger than the backlog limit still arrives whole', async () => {
  const phone = await relay({ backlogBytes: 400_000 });
  for (let d = 0; d < 80; d++) await phone.publish(letter(String(d), 'x'.repeat(120_000)));
  expect(await phone.stored()).toHaveLength(80);
});

test('the relay stops and starts again while the app is served', async () => {
  const phone = await relay();
  await phone.publish(letter('0', 'forgotten'));
  server.stopRelay();
  await once(phone.socket, 'close');
  await expect(connect(server.relayUrl)).rejects.toThrow('503');
  expect(await (await fetch(`${server.url}relay.json`)).json()).toEqual({ version: 1, relay: 'relay' });
  server.startRelay();
  expect(await (await connect(server.relayUrl)).stored()).toEqual([]);
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { LetterStore } from '../../src/server/letter-store.ts';
import { startServer } from '../../src/server/server.ts';
import { buildCommand } from './built-command.ts';
import { connect, signed } from './nostr.ts';

// Each start of the command compiles SQLite.
vi.setConfig({ testTimeout: 60_000 });

const { folder, cli, env } = await buildCommand();
afterAll(() => rmSync(folder, { recursive: true }));

const letter = (d, content = d, topic = 'topic', created_at = 1000) =>
  signed({
    kind: 30_078,
    tags: [
      ['t', topic],
      ['d', d],
    ],
    content,
    created_at,
  });

async function run(...args) {
  const child = spawn(process.execPath, [cli, ...args], { env });
  const exit = once(child, 'exit').then(([code]) => code);
  const kill = () => {
    child.kill('SIGKILL');
    return exit;
  };
  onTestFinished(kill);
  const said = String(await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]));
  const port = /localhost:(\d+)/.exec(said)?.[1];
  return { said, exit, kill, port, phone: () => connect(`ws://127.0.0.1:${port}/relay`) };
}

async function serve(options) {
  const server = await startServer(options);
  onTestFinished(() => server.close());
  return server;
}

test('whatever was acknowledged is there after each kill in mid-stream', async () => {
  const acknowledged = [];
  for (let round = 0; round < 4; round++) {
    const relay = await run('--port', '0', '--data', join(folder, 'killed'));
    const phone = await relay.phone();
    phone.socket.on('error', () => {});
    expect(await phone.stored()).toEqual(expect.arrayContaining(acknowledged));
    const letters = Array.from({ length: 100 }, (_, at) => letter(`${round}.${at}`));
    for (const event of letters) phone.socket.send(JSON.stringify(['EVENT', event]));
    for (const { id, content } of letters.slice(0, 1 + round * 20)) {
      expect(await phone.next()).toEqual(['OK', id, true, 'unrationed: kept']);
      acknowledged.push(content);
    }
    await relay.kill();
  }
});

test('without --data, each port has a mailbox in the user’s data folder', async () => {
  const first = await run('--port', '0');
  const [, data] = /mailbox is in (.*)/.exec(first.said);
  expect([data.startsWith(env.HOME), data.endsWith(first.port), existsSync(data)]).toEqual([true, true, true]);
  await (await first.phone()).publish(letter('kept'));
  expect(await (await (await run('--port', '0')).phone()).stored()).toEqual([]);
  await first.kill();
  expect(await (await (await run('--port', first.port)).phone()).stored()).toEqual(['kept']);
});

test('a folder that is in use or cannot be written is named', async () => {
  const [used, blocked] = ['used', 'package.json/data'].map((name) => join(folder, name));
  await run('--port', '0', '--data', used);
  for (const [data, complaint] of [
    [used, `${used} is in use`],
    [blocked, `Cannot write to the folder ${blocked}`],
  ]) {
    const { said, exit } = await run('--port', '0', '--data', data);
    expect([said, await exit]).toEqual([expect.stringContaining(complaint), 1]);
  }
});

test.each([
  ['is no database', () => Buffer.from('not a database'.repeat(100))],
  ['is cut short', (bytes) => bytes.subarray(0, 10_000)],
  ['has a spoilt page', (bytes) => bytes.fill(0xff, 8192, 12_288)],
  ['holds broken JSON', (bytes) => bytes.fill('"', bytes.indexOf('spoilt'), bytes.indexOf('spoilt') + 1)],
])('a mailbox that %s is named and set aside, and the relay goes on', async (name, spoil) => {
  const [data, warn] = [join(folder, name), vi.fn()];
  const file = join(data, 'mailbox.sqlite');
  const first = await startServer({ data });
  await (await connect(first.relayUrl)).publish(letter('a', 'spoilt'));
  await first.close();
  writeFileSync(file, spoil(readFileSync(file)));

  const server = await serve({ data, warn });
  const reader = await connect(server.relayUrl);
  reader.socket.on('message', (text) => JSON.parse(text)).send('["REQ","a",{"#t":["topic"]}]');
  await vi.waitFor(() => expect(warn.mock.calls).toEqual([[expect.stringContaining(`${file} is damaged`)]]));
  expect(existsSync(join(data, 'damaged-mailbox.sqlite'))).toBe(true);
  const phone = await connect(server.relayUrl);
  expect(await phone.publish(letter('a', 'again'))).toEqual([true, 'unrationed: kept']);
  expect(await phone.stored()).toEqual(['again']);
});

test('when the usual folder cannot be written, it is named and the relay still runs', async () => {
  const [blocked, warn] = [join(folder, 'package.json/usual'), vi.fn()];
  const server = await serve({ usualData: () => blocked, warn });
  expect([server.data, warn.mock.calls]).toEqual([null, [[expect.stringContaining(blocked)]]]);
  expect(await (await connect(server.relayUrl)).publish(letter('0'))).toEqual([true, 'unrationed: kept']);
});

test('a letter that the disk refuses is passed on but not acknowledged, and the next is kept', async () => {
  const [data, warn] = [join(folder, 'full'), vi.fn()];
  const server = await serve({ data, warn });
  const [phone, listener] = [await connect(server.relayUrl), await connect(server.relayUrl)];
  await listener.ask('REQ', 'a', { '#t': ['topic'] });
  vi.spyOn(LetterStore.prototype, 'commit').mockImplementationOnce(() => {
    throw new Error('database or disk is full');
  });
  expect(await phone.publish(letter('lost'))).toEqual([false, expect.stringMatching(/^error: /)]);
  expect((await listener.next())[2].content).toBe('lost');
  expect(warn.mock.calls).toEqual([[expect.stringContaining(data)]]);
  await phone.publish(letter('kept'));
  expect(await phone.stored()).toEqual(['kept']);
});

test('a letter is there after a restart days later, until it expires', async () => {
  onTestFinished(() => vi.useRealTimers());
  const [now, day] = [Date.now(), 86_400_000];
  const server = await serve({ data: join(folder, 'days') });
  const tags = [
    ['t', 'topic'],
    ['d', 'backlog'],
    ['expiration', String(Math.floor((now + 14 * day) / 1000))],
  ];
  await (await connect(server.relayUrl)).publish(signed({ kind: 30_078, tags, content: 'table' }));
  for (const [days, stored] of [
    [13, ['table']],
    [15, []],
  ]) {
    server.stopRelay();
    vi.useFakeTimers({ toFake: ['Date'], now: now + days * day });
    server.startRelay();
    expect(await (await connect(server.relayUrl)).stored()).toEqual(stored);
  }
});

test('a subscription reads only the letters on its topic, as they are now', async () => {
  const phone = await connect((await serve({})).relayUrl);
  const moved = letter('b', 'moved', 'topic', 1001);
  for (const event of [letter('a', 'other', 'other'), letter('b', 'old', 'other'), moved]) await phone.publish(event);
  const reads = vi.spyOn(LetterStore.prototype, 'withKey');
  expect(await phone.stored({ '#d': ['a', 'b'] })).toEqual(['moved']);
  expect(reads.mock.results.flatMap(({ value }) => value)).toHaveLength(1);
  expect(await phone.stored({ '#t': ['other'] })).toEqual(['other']);
  expect(await phone.stored({ '#t': undefined, ids: [moved.id] })).toEqual(['moved']);
  expect(await phone.stored({ '#t': undefined, authors: [moved.pubkey] })).toEqual(['moved', 'other']);
});

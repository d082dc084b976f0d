import { spawn } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import encodeQR from 'qr';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { banner } from '../../src/server/banner.ts';
import { readOptions } from '../../src/server/options.ts';
import { buildCommand } from './built-command.ts';
import { selfSigned } from './certificate.ts';

const { folder, cli, env } = await buildCommand();
const [cert, key, otherKey] = ['cert.pem', 'key.pem', 'other.pem'].map((name) => join(folder, name));
const children = [];

beforeAll(() => {
  const made = selfSigned('table.example');
  writeFileSync(cert, made.cert);
  writeFileSync(key, made.key);
  writeFileSync(otherKey, generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }));
});
afterAll(async () => {
  for (const { child } of children) child.kill();
  // Windows will not remove a file that is open.
  await Promise.all(children.map(({ exit }) => exit));
  rmSync(folder, { recursive: true });
});

/** Resolves with the first thing that the built command says. */
async function run(...args) {
  const child = spawn(process.execPath, [cli, ...args], { cwd: tmpdir(), env });
  const exit = once(child, 'exit').then(([code]) => code);
  children.push({ child, exit });
  const said = String(await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]));
  return { said, exit, port: /localhost:(\d+)/.exec(said)?.[1] };
}

test('it serves the app from any folder, and says when its port is taken', async () => {
  const { port, said } = await run('--port', '0');
  expect(said).toContain('Only this computer can connect');
  expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toBe('the app');
  const second = await run('--port', port);
  expect([second.said, await second.exit]).toEqual([expect.stringContaining(`Port ${port} is in use`), 1]);
});

test('with a certificate, the relay is behind TLS', async () => {
  const { port } = await run('--port', '0', '--cert', cert, '--key', key);
  const socket = new WebSocket(`wss://127.0.0.1:${port}/relay`, {
    ca: readFileSync(cert),
    servername: 'table.example',
  });
  await once(socket, 'open');
  socket.send('["REQ","a",{"#t":["x"]}]');
  expect(String((await once(socket, 'message'))[0])).toBe('["EOSE","a"]');
  socket.close();
});

test('--help lists the options', async () => {
  const { said, exit } = await run('--help');
  expect([said, await exit]).toEqual([expect.stringMatching(/--host.*--port.*--cert.*--key.*--data/s), 0]);
});

test.each([
  [[], '127.0.0.1'],
  [['--host'], '0.0.0.0'],
  [['--host', '--port', '1'], '0.0.0.0'],
  [['--host', '192.0.2.7'], '192.0.2.7'],
])('%j listens on %s', (args, host) => {
  expect(readOptions(args).host).toBe(host);
});

test.each([
  [['--port', 'x'], '--port takes a number'],
  [['--port', '65536'], '--port takes a number'],
  [['--data='], '--data needs a folder'],
  [['--hots'], "Unknown option '--hots'"],
  [['--cert', cert], 'go together'],
  [['--cert', `${cert}.gone`, '--key', key], 'Cannot read'],
  [['--cert', key, '--key', cert], 'is not a PEM certificate'],
  [['--cert', cert, '--key', cert], 'is not a PEM private key'],
  [['--cert', cert, '--key', otherKey], 'does not belong to'],
])('bad options %# are explained', (args, complaint) => {
  expect(() => readOptions(args)).toThrow(complaint);
});

test('--host prints a code for the real network, and what needs HTTPS', () => {
  const at = (address) => [{ address, family: 'IPv4', internal: false }];
  const interfaces = { docker0: at('198.51.100.1'), wlan0: at('192.0.2.7') };
  const said = banner(readOptions(['--host']), interfaces);
  expect(stripVTControlCharacters(said)).toContain(encodeQR('http://192.0.2.7:8642/', 'ascii', { ecc: 'low' }));
  expect(said).toContain('need HTTPS');
  expect(banner(readOptions(['--host']), {})).toContain('on no network');
  const secure = banner(readOptions(['--host', '--cert', cert, '--key', key]), interfaces);
  expect(secure).toContain('On phones: https://table.example:8642/');
});

import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { startServer } from '../../src/server/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'app-files-'));
const root = join(folder, 'app');
const script = 'console.log("dice");\n'.repeat(200);
mkdirSync(join(root, 'assets'), { recursive: true });
writeFileSync(join(root, 'index.html'), '<h1>Brass Mirror</h1>');
writeFileSync(join(root, 'assets/main-1a2b.js'), script);
mkdirSync(join(folder, 'elsewhere'));
for (const name of ['outside.txt', 'elsewhere/index.html', 'app-other.txt', 'app/.hidden'])
  writeFileSync(join(folder, name), 'private');
// A junction is the one kind of link that Windows lets anyone make. Elsewhere it is a symbolic link.
symlinkSync(join(folder, 'elsewhere'), join(root, 'link'), 'junction');

const server = await startServer({ root });
afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

// fetch would tidy the path before sending it.
const statusOf = (path) =>
  new Promise((resolve) =>
    get({ host: '127.0.0.1', port: server.port, path }, (got) => resolve(got.resume().statusCode)),
  );

test('the page is checked on every visit, and hashed files are compressed and kept', async () => {
  const page = await fetch(`${server.url}?from=qr`);
  expect([await page.text(), page.headers.get('cache-control')]).toEqual(['<h1>Brass Mirror</h1>', 'no-cache']);
  const asset = await fetch(`${server.url}assets/main-1a2b.js`);
  expect(await asset.text()).toBe(script);
  expect(asset.headers.get('content-encoding')).toBe('gzip');
  expect(asset.headers.get('cache-control')).toContain('immutable');
});

test.each([
  '/../outside.txt',
  '/../app-other.txt',
  '/%2e%2e/outside.txt',
  '/assets/..%2f..%2foutside.txt',
  '/..\\outside.txt',
  `/${folder}/outside.txt`,
  '/link/index.html',
  '/link/',
  '/link',
  '/.hidden',
  '/assets/',
  '/assets/gone.js',
  '/%00',
  '/%',
])('%s is not served', async (path) => {
  expect(await statusOf(path)).toBe(404);
});

test('odd requests do not stop the server', async () => {
  expect((await fetch(server.url, { method: 'POST', body: 'x' })).status).toBe(405);
  expect((await fetch(server.url, { headers: { range: 'bytes=9-2' } })).status).toBe(200);
});

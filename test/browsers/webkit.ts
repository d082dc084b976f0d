import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';

/** The driver cannot be told to pick a port itself. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK's own browser on a screen of its own, through WebDriver. A driver, as phone.ts wants it. */
export async function launchWebKit() {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(screen.stdout, 'data');
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), 'webkit-'))];
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    stdio: 'ignore',
    env: { PATH: process.env.PATH, HOME: home, DISPLAY: `:${String(number).trim()}`, NO_AT_BRIDGE: '1' },
  });
  const stop = async () => {
    for (const program of [driver, screen]) if (program.kill()) await once(program, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  const ask = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  };

  try {
    await expect(() => ask('GET', 'status')).toPass({ timeout: 30_000 });
    const session = `session/${(await ask('POST', 'session', { capabilities: {} })).sessionId}`;
    const send = (path, body = {}) => ask('POST', `${session}/${path}`, body);
    const perform = (type, actions) => send('actions', { actions: [{ id: type, type, actions }] });
    await send('window/rect', { width: 390, height: 900 });
    return {
      goto: (url) => send('url', { url }),
      reload: () => send('refresh'),
      run: (script, ...args) => send('execute/sync', { script: `return (${script})(...arguments)`, args }),
      click: (x, y) =>
        perform('pointer', [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]),
      type: async (text) => {
        const [field] = Object.values(await ask('GET', `${session}/element/active`));
        await send(`element/${field}/value`, { text });
      },
      screenshot: async () => Buffer.from(await ask('GET', `${session}/screenshot`), 'base64'),
      close: () => ask('DELETE', session).finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { startServer } from '../../../src/server/server.ts';
import { launchOptions, PHONE } from '../../e2e/support/fixtures.ts';
import { button, tab, tap, unfoldTo } from '../../e2e/support/table.ts';

const options = launchOptions({ args: ['--use-fake-device-for-media-stream'] });

export const BARE = `whenThere('button', 'Tap')`;
export const KEYPAD = `whenThere('.die-keys')`;

/** Runs a benchmark with a server, a browser and a scratch folder, and clears them away. */
export async function withRig(measure) {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  const server = await startServer({ root: 'dist' });
  const browser = await chromium.launch(options);
  const opened = [browser, server];
  const ready = async (context) => {
    context.setDefaultTimeout(90_000);
    await context.addInitScript(PAGE_TOOLS);
    return context;
  };
  try {
    await measure({
      server,
      browser,
      folder,
      newPhone: async (more) =>
        (await ready(await browser.newContext({ ...PHONE, baseURL: server.url, ...more }))).newPage(),
      /** The baseline: a page with the required libraries and one button. */
      async serveBare() {
        const outDir = join(folder, 'bare');
        const plugins = [VitePWA({ injectRegister: false, manifest: false })];
        const root = join(import.meta.dirname, 'bare');
        await build({ configFile: false, logLevel: 'silent', root, build: { outDir }, plugins });
        const bare = await startServer({ root: outDir });
        opened.push(bare);
        return bare;
      },
      /** With its storage on the disk, as an installed app's is. */
      async newProfile(name, baseURL = server.url) {
        const context = await chromium.launchPersistentContext(join(folder, name), { ...options, ...PHONE, baseURL });
        opened.unshift(context);
        return ready(context);
      },
    });
  } finally {
    for (const thing of opened) await thing.close();
    rmSync(folder, { recursive: true });
  }
}

// As text, because tsx adds helpers to functions that the page does not have.
const PAGE_TOOLS = `
  window.afterPaint = () => new Promise((done) => requestAnimationFrame(() => {
    // An ordinary task would wait behind the timers that fell due during the frame.
    scheduler.postTask(() => done(performance.now()), { priority: 'user-blocking' });
  }));
  window.whenThere = (selector, text = '') => new Promise((done) => {
    const look = () => {
      const found = [...document.querySelectorAll(selector)].find((node) => node.textContent.includes(text));
      if (found) { observer.disconnect(); done(found); }
    };
    const observer = new MutationObserver(look);
    observer.observe(document, { childList: true, subtree: true, characterData: true, attributeFilter: ['aria-label'] });
    look();
  });`;

export async function throttle(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return devtools;
}

/** Milliseconds from the start of the navigation to the paint after `until`, an expression that the page awaits. */
export async function timeLoad(page, url, until) {
  await page.addInitScript(`window.took = (async () => { await (${until}); return afterPaint(); })();`);
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate('window.took');
}

/** Opens a table file, takes a seat back, and ends on the Play tab with everything saved. */
export async function sitAt(page, file, player) {
  await page.goto('./#/open');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'table.txt', mimeType: 'text/plain', buffer: Buffer.from(file) });
  await tap(page, 'Open the table');
  await unfoldTo(page, player);
  await tap(page, player);
  await tab(page, 'Play');
  await button(page, /^Sync: (?!Saving)/).waitFor();
}

/** Long enough for a table to compact itself and write its checkpoint. */
export const rest = (page) => page.waitForTimeout(5_000);

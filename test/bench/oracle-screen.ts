// The longest stall while 10,000 rows are pasted, previewed, saved and drawn from, at 4x CPU throttle.
// npm run build && npm run bench -- oracle-screen
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../scripts/find-browser.js';
import { startServer } from '../../src/server/server.ts';
import { tap } from '../e2e/support/table.ts';

const TARGET_MS = 500;
const text = Array.from({ length: 10_000 }, (_, at) => `${at + 1} A ferryman who takes memory ${at} as fare`).join(
  '\n',
);

export async function benchOracleScreen() {
  const server = await startServer({ root: 'dist' });
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, permissions, serviceWorkers: 'block' });
    await page.goto(`${server.url}#/oracles/import`);
    await page.getByLabel('Paste a table').focus();
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.evaluate(() => {
      window.stalls = [0];
      new PerformanceObserver((list) => stalls.push(...list.getEntries().map(({ duration }) => duration))).observe({
        type: 'longtask',
      });
    });
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.keyboard.press('ControlOrMeta+V');
    await page.getByText('10000 rows').waitFor();
    await tap(page, 'Save the table');
    await tap(page, 'Draw');
    await page.getByRole('region', { name: 'Drawn' }).waitFor();
    const longest = await page.evaluate(() => Math.max(...stalls));
    return { longest, met: longest <= TARGET_MS };
  } finally {
    await browser.close();
    await server.close();
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const { longest, met } = await benchOracleScreen();
  console.log(`10,000 rows pasted, saved and drawn from: longest stall ${longest.toFixed(0)} ms (target ${TARGET_MS})`);
  if (!met) process.exitCode = 1;
}

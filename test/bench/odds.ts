// Exact odds in Chromium at 4x CPU throttle: npm run bench -- odds
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { findBrowser } from '../../scripts/find-browser.js';

const TARGET_MS = 100;
const RUNS = 7;

const pool = (side, unrolled, dice = []) => ({ side, unrolled, dice });
const even = [pool(0, 30), pool(1, 30)];
const crowded = [...even, pool(0, 0, [6, 5, 4, 4, 2]), pool(2, 0, [6, 6, 3, 1])];
const cases = [
  { name: 'the spread of 30 dice against 30', pools: even, claims: 0 },
  { name: 'a dozen claims on top of 30 against 30', pools: even, claims: 12 },
  { name: 'a dozen claims, with an ally and a third side too', pools: crowded, claims: 12 },
];

const [{ output }] = await build({
  configFile: false,
  logLevel: 'silent',
  build: { write: false, lib: { entry: 'src/games/fantasy/odds/odds.ts', name: 'odds', formats: ['iife'] } },
});
const browser = await chromium.launch({ executablePath: findBrowser() });
for (const { name, ...given } of cases) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    // A fresh page each time: the first answer, before the code is warm, is the one that people wait for.
    const page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code });
    await page.waitForTimeout(300);
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const took = await page.evaluate(({ pools, claims }) => {
      const start = performance.now();
      const answers = claims === 0 ? [odds.spreadOf(pools, 0)] : [];
      for (let dice = 1; dice <= claims; dice++)
        answers.push(odds.chanceToLead(pools.with(0, { ...pools[0], unrolled: pools[0].unrolled + dice }), 0));
      return answers.includes(null) ? Infinity : performance.now() - start;
    }, given);
    times.push(took);
    await page.close();
  }
  times.sort((a, b) => a - b);
  const median = times[RUNS >> 1];
  console.log(`${name}: median ${median.toFixed(0)} ms, worst ${times.at(-1).toFixed(0)} ms (target ${TARGET_MS})`);
  if (median > TARGET_MS) process.exitCode = 1;
}
await browser.close();

// Exact odds in Chromium at 4x CPU throttle.
import { build } from 'vite';
import { medians, report } from './app/report.ts';
import { throttle, withRig } from './app/rig.ts';

const pool = (side, unrolled, dice = []) => ({ side, unrolled, dice });
const even = [pool(0, 30), pool(1, 30)];
const crowded = [...even, pool(0, 0, [6, 5, 4, 4, 2]), pool(2, 0, [6, 6, 3, 1])];
const cases = [
  { name: 'the chance to lead, 30 dice against 30', ask: 'chanceToLead', pools: even },
  { name: 'the same with an ally and a third side', ask: 'chanceToLead', pools: crowded },
  { name: 'the spread of 30 dice against 30', ask: 'spreadOf', pools: even },
];

const [{ output }] = await build({
  configFile: false,
  logLevel: 'silent',
  build: { write: false, lib: { entry: 'src/games/fantasy/odds/odds.ts', name: 'odds', formats: ['iife'] } },
});

await withRig(async ({ newPhone }) => {
  // A fresh page each time: the first answer, before the code is warm, is the one that people wait for.
  const measure =
    ({ ask, pools }) =>
    async () => {
      const page = await newPhone();
      await page.addScriptTag({ content: output[0].code });
      await page.waitForTimeout(300);
      await throttle(page);
      const took = await page.evaluate(
        ([ask, pools]) => {
          const start = performance.now();
          return odds[ask](pools, 0) === null ? Infinity : performance.now() - start;
        },
        [ask, pools],
      );
      await page.context().close();
      return took;
    };
  for (const [at, took] of (await medians(cases.map(measure))).entries()) report(cases[at].name, took, 'ms', 100);
});

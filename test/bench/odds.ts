// Exact odds in Chromium at 4x CPU throttle.
import { build } from 'vite';
import { medians, report } from './app/report.ts';
import { throttle, withRig } from './app/rig.ts';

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

await withRig(async ({ newPhone }) => {
  // A fresh page each time: the first answer, before the code is warm, is the one that people wait for.
  const measure =
    ({ pools, claims }) =>
    async () => {
      const page = await newPhone();
      await page.addScriptTag({ content: output[0].code });
      await page.waitForTimeout(300);
      await throttle(page);
      const took = await page.evaluate(
        ([pools, claims]) => {
          const start = performance.now();
          const answers = claims === 0 ? [odds.spreadOf(pools, 0)] : [];
          for (let dice = 1; dice <= claims; dice++)
            answers.push(odds.chanceToLead(pools.with(0, { ...pools[0], unrolled: pools[0].unrolled + dice }), 0));
          return answers.includes(null) ? Infinity : performance.now() - start;
        },
        [pools, claims],
      );
      await page.context().close();
      return took;
    };
  for (const [at, took] of (await medians(cases.map(measure))).entries()) report(cases[at].name, took, 'ms', 100);
});

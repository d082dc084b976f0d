// Exact odds in Chromium at 4x CPU throttle, on a fresh page: the first answer is slow, since its code is cold.
import { build } from 'vite';
import { medians, report } from './app/report.ts';
import { throttle, withRig } from './app/rig.ts';

const pool = (side, unrolled, dice = []) => ({ side, unrolled, dice });
const even = [pool(0, 30), pool(1, 30)];
const crowded = [...even, pool(0, 0, [6, 5, 4, 4, 2]), pool(2, 0, [6, 6, 3, 1])];

const [{ output }] = await build({
  configFile: false,
  logLevel: 'silent',
  build: { write: false, lib: { entry: 'src/games/fantasy/odds/odds.ts', name: 'odds', formats: ['iife'] } },
});

await withRig(async ({ newPhone }) => {
  /** Times the last of the questions. */
  const measure =
    (pools, ...questions) =>
    async () => {
      const page = await newPhone();
      await page.addScriptTag({ content: output[0].code });
      await page.waitForTimeout(300);
      await throttle(page);
      let took = 0;
      for (const question of questions) {
        await page.waitForTimeout(300);
        took = await page.evaluate(
          ([question, pools]) => {
            const start = performance.now();
            return odds[question](pools, 0) === null ? Infinity : performance.now() - start;
          },
          [question, pools],
        );
      }
      await page.context().close();
      return took;
    };
  const [chance, spread, coldSpread, withOthers] = await medians([
    measure(even, 'chanceToLead'),
    measure(even, 'chanceToLead', 'spreadOf'),
    measure(even, 'spreadOf'),
    measure(crowded, 'chanceToLead'),
  ]);
  report('the chance to lead, 30 dice against 30', chance, 'ms', 100);
  report('then a closer look, at its spread', spread, 'ms', 100);
  console.log(`     the spread as a page's first answer: ${coldSpread.toFixed(0)} ms`);
  console.log(`     the chance with an ally and a third side too: ${withOthers.toFixed(0)} ms`);
});

// Opening the playtest report of a long table in each game, and d0's simulation, at 4x CPU throttle.
import { fromTable, tab, tap, unfoldTo } from '../e2e/support/table.ts';
import { campaignFile, fileOf } from './app/campaign.ts';
import { d0Campaign } from './app/d0-campaign.ts';
import { median, RUNS, report } from './app/report.ts';
import { rest, sitAt, throttle, withRig } from './app/rig.ts';

const EVENTS = 20_000;

/** From the tap to the paint of the first answer, and the longest task in between, for which a tap would wait. */
const opening = (row, answer) => `(async () => {
  const button = await whenThere('button', '${row}');
  const tasks = [0];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration)));
  observer.observe({ type: 'longtask' });
  const start = performance.now();
  button.click();
  await whenThere('h2', '${answer}');
  const took = (await afterPaint()) - start;
  await new Promise((done) => setTimeout(done, 500));
  observer.disconnect();
  return [took, Math.max(...tasks)];
})()`;

async function measure(page, row, answer) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    runs.push(await page.evaluate(opening(row, answer)));
    await tap(page, 'Back');
    await page.waitForTimeout(1_000);
  }
  return { first: runs[0][0], took: median(runs.map(([took]) => took)), task: median(runs.map(([, task]) => task)) };
}

await withRig(async ({ newPhone }) => {
  for (const [game, file, answer] of [
    ['Persistent Fantasy', campaignFile(EVENTS), 'Is harm taken'],
    ['d0', fileOf(d0Campaign(EVENTS)), 'Are traits scarce'],
  ]) {
    const page = await newPhone();
    await sitAt(page, file, 'Aino');
    await tab(page, 'Table');
    await unfoldTo(page, /^Playtest/);
    await rest(page);
    await throttle(page);
    const { first, took, task } = await measure(page, 'Playtest', answer);
    report(
      `${game}: opening the report at ${EVENTS} events`,
      took,
      'ms',
      1_000,
      `the first took ${first.toFixed(0)} ms`,
    );
    report(`${game}: its longest task`, task, 'ms', 100, '0 is under 50 ms');
    if (game === 'd0') {
      await fromTable(page, /^Playtest/);
      await page.evaluate(`whenThere('h2', '${answer}')`);
      const whatIf = await measure(page, 'What if?', 'Would traits be scarce');
      console.log(`     What if?, for six sheets: ${whatIf.took.toFixed(0)} ms`);
      report('What if?: its longest task', whatIf.task, 'ms', 100, '0 is under 50 ms');
    }
    await page.close();
  }
});

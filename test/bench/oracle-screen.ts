// The longest stall while 10,000 rows are pasted, previewed, saved and drawn from, at 4x CPU throttle.
import { tap } from '../e2e/support/table.ts';
import { report } from './app/report.ts';
import { throttle, withRig } from './app/rig.ts';

const rows = Array.from({ length: 10_000 }, (_, at) => `${at + 1} A ferryman who takes memory ${at} as fare`);

const WATCH = `
  window.stalls = [0];
  new PerformanceObserver((list) => stalls.push(...list.getEntries().map(({ duration }) => duration)))
    .observe({ type: 'longtask' });`;

await withRig(async ({ newPhone }) => {
  const page = await newPhone();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./#/oracles/import');
  await page.getByLabel('Paste your rows').focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), rows.join('\n'));
  await page.evaluate(WATCH);
  await throttle(page);
  await page.keyboard.press('ControlOrMeta+V');
  await page.getByText(/10,?000 rows/).waitFor();
  await tap(page, 'Save the deck');
  await tap(page, 'Draw');
  await page.getByRole('region', { name: 'Drawn' }).waitFor();
  report(
    '10,000 rows pasted, saved and drawn from: longest stall',
    await page.evaluate('Math.max(...stalls)'),
    'ms',
    500,
  );
});

// The history of a long table against that of a short one, at 4x CPU throttle.
import { fromTable, tab, unfoldTo } from '../e2e/support/table.ts';
import { campaignFile } from './app/campaign.ts';
import { median, RUNS, reportAgainst } from './app/report.ts';
import { rest, sitAt, throttle, withRig } from './app/rig.ts';

const HISTORY = `[...document.querySelectorAll('button')].find((node) => node.textContent.startsWith('History'))`;
const CONFIRM = `[...document.querySelectorAll('dialog button')].find((node) => node.textContent === 'Undo it')`;
const TOP_LINE = `main li:first-child`;

/** Inside the page, from a click to the paint of what it brings, so that Playwright's own work is left out. */
const time = (page, control, until) =>
  page.evaluate(`(async () => {
    const start = performance.now();
    ${control}.click();
    await ${until};
    return (await afterPaint()) - start;
  })()`);

await withRig(async ({ newPhone }) => {
  const tableOf = async (events) => {
    const page = await newPhone();
    await sitAt(page, campaignFile(events), 'Aino');
    await tab(page, 'Table');
    await rest(page);
    return { page, opens: [], undos: [] };
  };
  const measure = async ({ page, opens, undos }) => {
    // Each opening is a page's first.
    await page.reload();
    await unfoldTo(page, /^History/);
    await page.getByRole('button', { name: /^History/ }).click({ trial: true });
    await page.waitForTimeout(2_000);
    const devtools = await throttle(page);
    opens.push(await time(page, HISTORY, `whenThere('main li', 'Wanderer')`));
    await page
      .getByRole('listitem')
      .getByRole('button')
      .filter({ hasText: /^Wanderer/ })
      .first()
      .click();
    await page.getByRole('button', { name: 'Undo it' }).waitFor();
    undos.push(await time(page, CONFIRM, `whenThere('${TOP_LINE}', 'Undid: ')`));
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    await page.getByRole('button', { name: 'Redo', exact: true }).click();
    await page.locator(TOP_LINE).getByText('Redid: ').waitFor();
    await tab(page, 'Table');
  };
  const [few, many] = [await tableOf(400), await tableOf(20_000)];
  for (let run = 0; run < RUNS; run++) for (const table of [few, many]) await measure(table);
  reportAgainst('open the history at 20,000 events', median(many.opens), 2, median(few.opens), 'that at 400');
  reportAgainst('undo in it at 20,000 events', median(many.undos), 2, median(few.undos), 'that at 400');

  const { page } = many;
  await fromTable(page, /^History/);
  await throttle(page);
  const start = performance.now();
  await page.getByLabel('Search the history').fill('no such words');
  await page.evaluate(`whenThere('main', 'Nothing matches.').then(afterPaint)`);
  console.log(`     a first search of all 20,000: ${(performance.now() - start).toFixed(0)} ms`);
});

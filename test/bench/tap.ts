// From the lift of a finger on a die key to the paint that shows the die.
import { button } from '../e2e/support/table.ts';
import { campaignFile } from './app/campaign.ts';
import { medians, percentile, RUNS, report, reportAgainst } from './app/report.ts';
import { rest, sitAt, throttle, withRig } from './app/rig.ts';

const TAPS = 22;
const PAUSE_MS = 250;

const WATCH = `
  window.times = [];
  addEventListener('click', async ({ timeStamp }) => {
    await new Promise((changed) => {
      const observer = new MutationObserver(() => changed(observer.disconnect()));
      observer.observe(document.querySelector('.dock'), { childList: true, subtree: true, characterData: true });
    });
    times.push((await afterPaint()) - timeStamp);
  }, true);`;

await withRig(async ({ newProfile }) => {
  const tapper = async (events) => {
    const page = await (await newProfile(`${events}`)).newPage();
    await sitAt(page, campaignFile(events), 'Aino');
    await rest(page);
    await throttle(page);
    await page.evaluate(WATCH);
    const places = [];
    for (const name of ['1', '2', '3', '4', '5', '6', /^(Back|Unclaim)$/])
      places.push(await button(page, name).boundingBox());
    const touch = async ({ x, y, width, height }) => {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await page.waitForTimeout(PAUSE_MS);
    };
    // Eleven dice in, then out again, so that every run taps into the same conflict.
    return async () => {
      const times = [];
      while (times.length < TAPS) {
        await page.evaluate('times.length = 0');
        for (let die = 0; die < 11; die++) await touch(places[die % 6]);
        times.push(...(await page.evaluate('times')));
        for (let die = 0; die < 11; die++) await touch(places[6]);
      }
      return percentile(times, 0.95);
    };
  };
  const [few, many] = await medians([await tapper(400), await tapper(20_000)]);
  report(`tap on a die to its paint at 20,000 events, p95 of ${TAPS}, median of ${RUNS}`, many, 'ms', 50);
  reportAgainst('the same', many, 1.2, few, 'that at 400');
});

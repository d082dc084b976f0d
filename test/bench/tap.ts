// From the lift of a finger on a die key to the paint that shows the die, beside the bare page's one button.
import { campaignFile } from './app/campaign.ts';
import { medians, percentile, report } from './app/report.ts';
import { BARE, KEYPAD, rest, sitAt, withRig } from './app/rig.ts';

const TAPS = 22;
const PRESS_MS = 80;
const PAUSE_MS = 250;

const WATCH = `
  window.times = [];
  addEventListener('touchend', async ({ timeStamp }) => {
    await new Promise((changed) => {
      const observer = new MutationObserver(() => changed(observer.disconnect()));
      observer.observe(document.querySelector('.dock') ?? document.body, { childList: true, subtree: true, characterData: true });
    });
    times.push((await afterPaint()) - timeStamp);
  }, true);
  // The browser's own measure, which goes on to the display. It comes in steps of 8 ms, and only from 16.
  window.shown = [];
  new PerformanceObserver((entries) => {
    for (const { name, duration } of entries.getEntries()) if (name === 'pointerup' && window.isDie) shown.push(duration);
  }).observe({ type: 'event', durationThreshold: 16 });`;
const KEYS = `[...document.querySelectorAll('.dock .key, .dock .button, body > button')].map((key) => key.getBoundingClientRect().toJSON())`;

await withRig(async ({ newProfile, serveBare }) => {
  // A new page, since Playwright's locators leave listeners of their own on every touch.
  const tapper = async (profile, ready) => {
    const page = await profile.newPage();
    await page.goto('./');
    await page.evaluate(ready);
    await rest(page);
    const devtools = await profile.newCDPSession(page);
    await page.evaluate(WATCH);
    const keys = await page.evaluate(KEYS);
    const touch = async ({ x, y, width, height }) => {
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await page.waitForTimeout(PRESS_MS);
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await page.waitForTimeout(PAUSE_MS);
    };
    // Eleven dice in, then out again, so that every run taps into the same conflict.
    const measure = async () => {
      const [back, times] = [keys[6], []];
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      while (times.length < TAPS) {
        await page.evaluate('times.length = 0; isDie = true');
        await page.waitForTimeout(PAUSE_MS);
        for (let die = 0; die < 11; die++) await touch(keys[die % 6] ?? keys[0]);
        times.push(...(await page.evaluate('isDie = false; times')));
        for (let die = 0; back && die < 11; die++) await touch(back);
      }
      // The throttle keeps a core busy even on an idle page, which would slow the others' turns.
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      return percentile(times, 0.95);
    };
    return { page, measure };
  };
  const atTable = async (events) => {
    const profile = await newProfile(`${events}`);
    const page = await profile.newPage();
    await sitAt(page, campaignFile(events), 'Aino');
    await rest(page);
    await page.close();
    return tapper(profile, KEYPAD);
  };
  const tappers = [
    await tapper(await newProfile('bare-profile', (await serveBare()).url), BARE),
    await atTable(400),
    await atTable(20_000),
  ];
  const [bare, few, many] = await medians(tappers.map(({ measure }) => measure));
  const baseline = `the bare page's button takes ${bare.toFixed(0)} ms`;
  report(`tap on a die to its paint at 20,000 events, p95 of ${TAPS}`, many, 'ms', 50, baseline);
  console.log(`     at 400 events: ${few.toFixed(0)} ms`);
  const shown = await tappers[2].page.evaluate('shown');
  console.log(`     by the browser's Event Timing, p95 of ${shown.length}: ${percentile(shown, 0.95)} ms`);
});

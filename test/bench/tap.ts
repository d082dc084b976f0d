// From the lift of a finger on a die key to the paint that shows the die on the board, beside the bare page's one button.
// Also the longest frame of a roll of twelve dice.
import { campaignFile } from './app/campaign.ts';
import { medians, percentile, report, reportAgainst } from './app/report.ts';
import { BARE, KEYPAD, rest, sitAt, withRig } from './app/rig.ts';

const TAPS = 22;
const PRESS_MS = 80;
const PAUSE_MS = 250;
const REST_MS = 1000;

const WATCH = `
  window.times = [];
  addEventListener('touchend', async ({ timeStamp }) => {
    await new Promise((changed) => {
      const observer = new MutationObserver(() => changed(observer.disconnect()));
      observer.observe(document.querySelector('.board') ?? document.body, { childList: true, subtree: true, characterData: true });
    });
    times.push((await afterPaint()) - timeStamp);
  }, true);
  // The browser's own measure, which goes on to the display. It comes in steps of 8 ms, and only from 16.
  window.shown = [];
  new PerformanceObserver((entries) => {
    for (const { name, duration } of entries.getEntries()) if (name === 'pointerup' && window.isDie) shown.push(duration);
  }).observe({ type: 'event', durationThreshold: 16 });`;
/** Another handful, kept tumbling, since a real one would land within three taps. */
const TUMBLING = `(() => {
  const row = document.querySelectorAll('.cells')[1];
  window.tumblers = [...window.rolled].map((die, at) => row.children[at % 6].appendChild(die.cloneNode(true)));
  for (const die of tumblers) die.style.animationIterationCount = 'infinite';
})()`;
const ROLL = `new Promise((done) => {
  const frames = [];
  const frame = (now) => {
    frames.push(now);
    const dice = document.querySelectorAll('.tumbling');
    if (dice.length > 0) window.rolled = dice;
    if (now - frames[0] < 1500) requestAnimationFrame(frame);
    else done(Math.max(...frames.slice(1).map((time, at) => time - frames[at])));
  };
  addEventListener('click', () => requestAnimationFrame(frame), { once: true });
})`;
const KEYS = `[...document.querySelectorAll('.dock .key, .dock .button, body > button')].map((key) => key.getBoundingClientRect().toJSON())`;

await withRig(async ({ newProfile, serveBare }) => {
  let running = 0;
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
    const whileTumbling = async () => {
      await page.evaluate(TUMBLING);
      const took = await measure();
      await page.evaluate('for (const die of tumblers) die.remove()');
      return took;
    };
    const roll = async () => {
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await page.evaluate(`void (window.longest = ${ROLL})`);
      await touch(keys[7]);
      const longest = await page.evaluate('longest');
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      await page.waitForTimeout(REST_MS);
      running = Math.max(running, await page.evaluate('document.getAnimations().length'));
      for (const control of ['.undo', '.member-head'])
        await page.evaluate(`document.querySelector('${control}').click()`);
      await page.waitForTimeout(REST_MS);
      return longest;
    };
    return { page, measure, whileTumbling, roll };
  };
  const atTable = async (events) => {
    const profile = await newProfile(`${events}`);
    const page = await profile.newPage();
    await sitAt(page, campaignFile(events), 'Aino');
    await rest(page);
    await page.close();
    return tapper(profile, KEYPAD);
  };
  const barePage = await tapper(await newProfile('bare-profile', (await serveBare()).url), BARE);
  const app = await atTable(20_000);
  const [longest] = await medians([app.roll]);
  report('the longest frame of a roll of twelve dice', longest, 'ms', 50);
  report('animations left once they rest', running, '', 0);
  const [bare, still, tumbling] = await medians([barePage.measure, app.measure, app.whileTumbling]);
  reportAgainst(`tap on a die to its paint at 20,000 events, p95 of ${TAPS}`, still, 1.3, bare, 'the bare page');
  reportAgainst('the same while twelve dice tumble', tumbling, 1.3, bare, 'the bare page');
  const shown = await app.page.evaluate('shown');
  console.log(`     by the browser's Event Timing, p95 of ${shown.length}: ${percentile(shown, 0.95)} ms`);
});

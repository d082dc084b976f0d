// World at 500 pages and 20,000 events, at 4x CPU throttle. Each time runs from the tap or key to the paint after it.
import { tab } from '../e2e/support/table.ts';
import { note, pages } from '../world/support.ts';
import { campaign, fileOf } from './app/campaign.ts';
import { medians, report } from './app/report.ts';
import { rest, sitAt, throttle, withRig } from './app/rig.ts';

const { phone } = campaign(19_860);
for (let at = pages(phone).length; at < 500; at++) {
  const text = `Wanderer ${at % 50}-${at % 6} came here from Ford ${at % 50}, and never spoke of it. `.repeat(4);
  note(phone, `Tower ${at}`, text, ['place', 'thing', 'lore'][at % 3]);
}
console.log(`     ${pages(phone).length} pages, ${phone.log.events.length} events`);

await withRig(async ({ newPhone }) => {
  const page = await newPhone();
  await sitAt(page, fileOf(phone), 'Aino');
  const devtools = await throttle(page);
  const time = (act, until) =>
    page.evaluate(`(async () => {
      const start = performance.now();
      ${act};
      await ${until};
      return (await afterPaint()) - start;
    })()`);
  const click = (selector, text) => `(await whenThere('${selector}', '${text}')).click()`;
  const type = (text) =>
    time(
      `const field = document.querySelector('search input');
       field.value = '${text}';
       field.dispatchEvent(new Event('input', { bubbles: true }))`,
      `whenThere('main [role=status]')`,
    );

  const times = await medians([
    // After a fresh start each time, so that nothing is remembered.
    async () => {
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      await tab(page, 'Table');
      await page.reload();
      await rest(page);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      return time(click('.tabs button', 'World'), `whenThere('.gallery')`);
    },
    () => time(click('.gallery button', 'Wanderer'), `whenThere('.beats')`),
    async () => {
      await page.evaluate(`whenThere('.chip', 'Recap of')`);
      return time(click('.tabs button', 'World'), `whenThere('.gallery')`);
    },
    async () => {
      const keys = [];
      for (let typed = 1; typed <= 15; typed++) keys.push(await type('wanderer 3 ford'.slice(0, typed)));
      return Math.max(...keys);
    },
  ]);
  const names = ['open World, first after a start', 'open a page', 'open World again', 'the slowest of 15 keystrokes'];
  for (const [at, name] of names.entries()) report(name, times[at], 'ms', 200);
});

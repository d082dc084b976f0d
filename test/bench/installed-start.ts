// Starts of the installed app, to the first die that it takes.
import { campaignFile } from './app/campaign.ts';
import { medians, reportAgainst } from './app/report.ts';
import { KEYPAD, rest, sitAt, throttle, timeLoad, withRig } from './app/rig.ts';

// Like a person, it taps once the keypad shows and the table no longer says that it is loading.
const FIRST_DIE = `(async () => {
  await ${KEYPAD};
  window.painted = await afterPaint();
  while (document.querySelector('.veil')) await afterPaint();
  document.querySelector('.die-keys .key').click();
  await whenThere('.dock .spoken', 'Entered');
})()`;

await withRig(async ({ newProfile }) => {
  const install = async (events) => {
    const profile = await newProfile(`${events}`);
    const page = await profile.newPage();
    await sitAt(page, campaignFile(events, 48), 'Aino');
    await rest(page);
    await page.close();
    return profile;
  };
  const sizes = [];
  for (const events of [400, 20_000]) {
    const profile = await install(events);
    const paints = [];
    let size = null;
    const start = async () => {
      const page = await profile.newPage();
      const devtools = await throttle(page);
      const took = await timeLoad(page, './', FIRST_DIE);
      paints.push(await page.evaluate('painted'));
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      await rest(page);
      await devtools.send('HeapProfiler.collectGarbage');
      size ??= {
        heap: (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6,
        disk: (await page.evaluate('navigator.storage.estimate()')).usageDetails.indexedDB / 1e6,
      };
      await page.close();
      return took;
    };
    const [taken] = await medians([start]);
    const [painted] = await medians([() => paints.pop()]);
    console.log(
      `     at ${events} events: painted at ${painted.toFixed(0)} ms, first die accepted at ${taken.toFixed(0)} ms`,
    );
    sizes.push(size);
  }
  const [few, many] = sizes;
  reportAgainst('memory at 20,000 events', many.heap, 50, few.heap, 'that at 400', 'MB');
  reportAgainst('storage at 20,000 events', many.disk, 50, few.disk, 'that at 400', 'MB');
});

// Starts of the installed app, to the first die that it takes.
import { campaignFile } from './app/campaign.ts';
import { median, medians, reportAgainst } from './app/report.ts';
import { KEYPAD, rest, sitAt, throttle, timeLoad, withRig } from './app/rig.ts';

// Like a person, it taps once the keypad shows, unless the table says that it is loading.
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
  const starter = async (events) => {
    const profile = await install(events);
    const table = { events, paints: [] };
    table.start = async () => {
      const page = await profile.newPage();
      const devtools = await throttle(page);
      const took = await timeLoad(page, './', FIRST_DIE);
      table.paints.push(await page.evaluate('painted'));
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      await rest(page);
      // A long log may still have been loading, and a checkpoint follows three seconds after that.
      if (events > 400) await rest(page);
      await devtools.send('HeapProfiler.collectGarbage');
      table.heap ??= (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
      table.disk ??= (await page.evaluate('navigator.storage.estimate()')).usageDetails.indexedDB / 1e6;
      await page.close();
      return took;
    };
    return table;
  };
  const [few, many] = [await starter(400), await starter(20_000)];
  const [short, long] = await medians([few.start, many.start]);
  reportAgainst('installed start to the first die at 20,000 events', long, 1.3, short, 'that at 400');
  for (const { events, paints } of [few, many])
    console.log(`     at ${events} events, painted at ${median(paints).toFixed(0)} ms`);
  reportAgainst('memory at 20,000 events', many.heap, 50, few.heap, 'that at 400', 'MB');
  reportAgainst('storage at 20,000 events', many.disk, 50, few.disk, 'that at 400', 'MB');
});

// Starts of the installed app, beside a bare page that loads the same libraries.
import { campaignFile } from './app/campaign.ts';
import { medians, reportAgainst } from './app/report.ts';
import { BARE, KEYPAD, rest, sitAt, throttle, timeLoad, withRig } from './app/rig.ts';

await withRig(async ({ server, newProfile, serveBare }) => {
  const bare = await serveBare();
  const install = async (name, url, setUp) => {
    const profile = await newProfile(name, url);
    const page = await profile.newPage();
    await setUp(page);
    await page.evaluate('navigator.serviceWorker.ready');
    await rest(page);
    await page.close();
    return profile;
  };
  const profiles = [
    await install('bare-profile', bare.url, (page) => page.goto('./')),
    await install('small', server.url, (page) => sitAt(page, campaignFile(400), 'Aino')),
    await install('large', server.url, (page) => sitAt(page, campaignFile(20_000), 'Aino')),
  ];
  const warm = (profile, until) => async () => {
    const page = await profile.newPage();
    await throttle(page);
    const took = await timeLoad(page, './', until);
    await page.close();
    return took;
  };
  const [bareWarm, few, many] = await medians([
    warm(profiles[0], BARE),
    warm(profiles[1], KEYPAD),
    warm(profiles[2], KEYPAD),
  ]);
  reportAgainst('installed start into 400 events', few, 1.3, bareWarm, 'the bare page');
  reportAgainst('installed start into 20,000 events', many, 2, few, 'the start into 400');

  const sizes = [];
  for (const profile of profiles.slice(1)) {
    const page = await profile.newPage();
    const devtools = await throttle(page);
    // A die tapped at once shows only when the whole log has loaded behind the first paint.
    const taken = await timeLoad(
      page,
      './',
      `${KEYPAD}.then(afterPaint).then(() => document.querySelector('.die-keys .key').click()).then(() => whenThere('.dock .spoken', 'Entered'))`,
    );
    await rest(page);
    await devtools.send('HeapProfiler.collectGarbage');
    const heap = (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
    const disk = (await page.evaluate('navigator.storage.estimate()')).usageDetails.indexedDB / 1e6;
    sizes.push({ heap, disk, taken });
  }
  const [atFew, atMany] = sizes;
  reportAgainst('memory at 20,000 events', atMany.heap, 50, atFew.heap, 'that at 400', 'MB');
  reportAgainst('storage at 20,000 events', atMany.disk, 50, atFew.disk, 'that at 400', 'MB');
  console.log(
    `     a die tapped at the first paint shows ${atFew.taken.toFixed(0)} ms after the start at 400 events, ${atMany.taken.toFixed(0)} ms at 20,000`,
  );
});

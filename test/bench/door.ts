// A newcomer's first seconds, on wifi that is slow for the service worker too.
import { inviteLink } from '../e2e/support/sync.ts';
import { tab, tap, unfoldTo } from '../e2e/support/table.ts';
import { slowWifi } from '../e2e/support/wifi.ts';
import { campaignFile } from './app/campaign.ts';
import { medians, report } from './app/report.ts';
import { sitAt, timeLoad, withRig } from './app/rig.ts';

await withRig(async ({ server, newPhone }) => {
  const host = await newPhone();
  await sitAt(host, campaignFile(400), 'Aino');
  const link = await inviteLink(host);
  const cold = (url, until, afterCut) => async () => {
    const wifi = await slowWifi(server.url);
    const page = await newPhone({ proxy: wifi.proxy });
    const took = await timeLoad(page, url, until);
    wifi.cut();
    await afterCut?.(page);
    await page.context().close();
    wifi.close();
    return took;
  };
  const restartAndPlay = async (page) => {
    await page.getByRole('button', { name: /^Sync: (?!Saving)/ }).waitFor();
    await page.reload();
    await unfoldTo(page, /^Ben/);
    await tap(page, /^Ben/);
    await tab(page, 'List');
    await page.locator('.entry-name').first().waitFor();
  };
  const [welcome, whole] = await medians([
    cold(server.url, `whenThere('button', 'Start a table')`),
    cold(link, `whenThere('main', 'The app has arrived')`, restartAndPlay),
  ]);
  console.log(`     cold start to the first screen: ${welcome.toFixed(0)} ms`);
  report('cold invite to playable and restartable offline', whole, 'ms', 4_000);
});

// First visits over a slow network, beside a bare page that loads the same libraries.
import { inviteLink } from '../e2e/support/sync.ts';
import { campaignFile } from './app/campaign.ts';
import { medians, reportAgainst } from './app/report.ts';
import { BARE, sitAt, throttle, timeLoad, withRig } from './app/rig.ts';

const WELCOME = `whenThere('button', 'Start a table')`;
// The player's taps take no time, so that only the app is measured.
const SEATED = `(async () => {
  (await whenThere('button', 'Ben')).click();
  (await whenThere('nav button', 'List')).click();
  await whenThere('.entry-name');
})()`;

await withRig(async ({ server, newPhone, serveBare }) => {
  const bare = await serveBare();
  const host = await newPhone();
  await sitAt(host, campaignFile(400), 'Aino');
  const link = await inviteLink(host);
  const cold = (url, until) => async () => {
    const page = await newPhone();
    await throttle(page, { network: true });
    const took = await timeLoad(page, url, until);
    await page.context().close();
    return took;
  };
  const [bareCold, welcome, invited] = await medians([
    cold(bare.url, BARE),
    cold(server.url, WELCOME),
    cold(link, SEATED),
  ]);
  reportAgainst('cold start to the first screen', welcome, 1, bareCold, 'the bare page');
  reportAgainst('cold invite link to a seated player who sees the List', invited, 2.5, bareCold, 'the bare page');
});

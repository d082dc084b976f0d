// The history and the chronicle of a long table, at 4x CPU throttle. These have no target.
import { tab, tap } from '../e2e/support/table.ts';
import { campaignFile } from './app/campaign.ts';
import { rest, sitAt, throttle, withRig } from './app/rig.ts';

await withRig(async ({ newPhone }) => {
  const page = await newPhone();
  await sitAt(page, campaignFile(20_000), 'Aino');
  await tab(page, 'Table');
  await rest(page);
  await throttle(page);

  const time = async (what, act, words) => {
    const start = performance.now();
    await act();
    await page.evaluate(`whenThere('main', '${words}').then(afterPaint)`);
    console.log(`     at 20,000 events, ${what}: ${(performance.now() - start).toFixed(0)} ms`);
  };
  await time('open the history', () => tap(page, /^History/), 'Wanderer');
  await page.getByRole('listitem').getByRole('button').nth(1).click();
  await time('undo in it', () => tap(page, 'Undo it'), 'Undid: ');
  await time('search all of it', () => page.getByLabel('Search the history').fill('no such words'), 'Nothing matches.');
  await tab(page, 'World');
  await time('then open the chronicle', () => tap(page, 'Chronicle'), 'Session 50');
});

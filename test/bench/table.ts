// Six phones at one table, unthrottled: a change reaching the others, catching up after a cut, and lying idle.
import { chip, cuttable, expectInStep, expectRow, inviteLink } from '../e2e/support/sync.ts';
import { tab, tap, unfoldTo } from '../e2e/support/table.ts';
import { campaignFile, PLAYERS } from './app/campaign.ts';
import { median, percentile, RUNS, report } from './app/report.ts';
import { rest, sitAt, withRig } from './app/rig.ts';

const DICE = 40;
const CUT_MS = 20_000;
const IDLE_MS = 60_000;

const NOW = 'performance.timeOrigin + performance.now()';
/** Resolves at the paint that shows this many dice still to come. */
const shows = (left) => `whenThere('.member b', '${left} to roll').then(afterPaint).then(() => ${NOW})`;
const TAP = `(() => { const now = ${NOW}; document.querySelector('.die-keys .key').click(); return now; })()`;

await withRig(async ({ browser, newPhone }) => {
  const phones = await Promise.all(PLAYERS.map(newPhone));
  const [aino, ...others] = phones;
  const network = await cuttable(others[0]);
  let relayBytes = 0;
  aino.on('websocket', (socket) => {
    const count = ({ payload }) => {
      relayBytes += payload.length;
    };
    socket.on('framesent', count).on('framereceived', count);
  });
  let left = 60;
  await sitAt(aino, campaignFile(400, left), 'Aino');
  const link = await inviteLink(aino);
  for (const [at, page] of others.entries()) {
    await page.goto(link);
    await unfoldTo(page, PLAYERS[at + 1]);
    await tap(page, PLAYERS[at + 1]);
  }
  for (const page of phones) await tab(page, 'Play');
  await expectInStep(...phones);
  for (const name of PLAYERS.slice(1)) await expectRow(aino, name, 'linked directly');
  await rest(aino);

  const delays = [];
  for (let die = 0; die < DICE; die++) {
    left--;
    for (const page of others) await page.evaluate(`void (window.shown = ${shows(left)})`);
    const tapped = await aino.evaluate(TAP);
    await aino.waitForTimeout(500);
    delays.push(Math.max(...(await Promise.all(others.map((page) => page.evaluate('shown'))))) - tapped);
  }
  report(`a change to its paint on the last of five other phones, p95 of ${DICE}`, percentile(delays, 0.95), 'ms', 100);

  const catchUps = [];
  for (let run = 0; run < RUNS; run++) {
    await network.cut();
    await aino.evaluate(TAP);
    left--;
    await others[0].evaluate(`void (window.shown = ${shows(left)})`);
    await aino.waitForTimeout(CUT_MS);
    const healed = Date.now();
    await network.heal();
    catchUps.push((await others[0].evaluate('shown')) - healed);
    await chip(aino).getByText('everything').waitFor();
    await expectRow(aino, PLAYERS[1], 'linked directly');
  }
  report(`network back after ${CUT_MS / 1000} s to caught up`, median(catchUps), 'ms', 2_000);

  await aino.waitForTimeout(15_000);
  const devtools = await browser.newBrowserCDPSession();
  const cpuSeconds = async () => {
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    return processInfo.filter(({ type }) => type === 'renderer').reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  const before = await cpuSeconds();
  relayBytes = 0;
  await aino.waitForTimeout(IDLE_MS);
  const busy = ((await cpuSeconds()) - before) / phones.length / (IDLE_MS / 1000);
  report('idle: one phone’s page, of one core', 100 * busy, '%', 1);
  report('idle: one phone’s traffic with the relay in a minute', relayBytes / 1000, 'kB', 5);
  report('idle: running animations', await aino.evaluate('document.getAnimations().length'), 'of them', 0);
});

// Draws docs/picture.gif by playing the built app. It needs ImageMagick (Debian's imagemagick):
// npm run build && npx tsx scripts/picture.js
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { startServer } from '../src/server/server.ts';
import { fileOf } from '../test/bench/app/campaign.ts';
import { sitAt } from '../test/bench/app/rig.ts';
import { launchOptions, PHONE } from '../test/e2e/support/fixtures.ts';
import { tap } from '../test/e2e/support/table.ts';
import { fantasyTable, WEDDING } from '../test/e2e/support/tables.ts';

const FRAME_MS = 40;
const FRAMES = 38;
/** The app's own dice are rolled again until the picture has something to show. */
const WANTED = /^(Grum|Ilse’s side) leads by/;

const table = fantasyTable(
  {
    Ben: { Grum: { 'thrifty troll': 6, huge: 3, shrewd: 2 } },
    Aino: { Ilse: { ferrywoman: 3 } },
    Cleo: { Nettle: { 'hedge witch': 4 } },
    Gus: { 'Eel King': { 'river god': 6, vain: 3 }, Abbess: { 'toll-keeper': 5 } },
  },
  { phones: 1 },
)
  .startSession('Gus')
  .fight(
    [
      ['Ilse', 'Grum', 'Nettle'],
      ['Eel King', 'Abbess'],
    ],
    WEDDING.stakes,
  )
  .roll('Ilse', [5, 2, 2])
  .roll('Nettle', [4, 3, 2, 1])
  .roll('Abbess', [5, 3, 1])
  .roll('Eel King', [6, 5, 4, 4, 3, 1]);

const folder = mkdtempSync(join(tmpdir(), 'picture-'));
const server = await startServer({ root: 'dist' });
const browser = await chromium.launch(launchOptions({ args: [] }));
try {
  const page = await browser.newPage({ ...PHONE, baseURL: server.url, colorScheme: 'dark' });
  await page.clock.install();
  await sitAt(page, fileOf(table.founder), 'Ben');
  await page.locator(':root.lettered').waitFor();
  await page.getByRole('button', { name: /^Grum/ }).click();
  await tap(page, 'thrifty troll 6: 6 dice');
  await page.locator('.toast').waitFor({ state: 'hidden' });
  const shoot = (frame) => page.screenshot({ path: join(folder, `${`${frame}`.padStart(2, '0')}.png`) });
  await shoot(0);

  // The page's timers and animations are stepped by hand, so that a slow machine drops no frame.
  const step = (ms) => {
    for (const animation of document.getAnimations()) {
      animation.currentTime = animation.playState === 'paused' ? animation.currentTime + ms : 0;
      animation.pause();
    }
  };
  const press = (name) => page.getByRole('button', { name }).dispatchEvent('click');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  const roll = async () => {
    await press(/^Roll for me/);
    for (let frame = 1; frame <= FRAMES; frame++) {
      await page.clock.runFor(FRAME_MS);
      await page.evaluate(step, FRAME_MS);
      await shoot(frame);
    }
    return WANTED.test(await page.getByRole('status', { name: 'Lead' }).textContent());
  };
  while (!(await roll())) {
    await press(/^Undo [a-z]/);
    await page.getByRole('button', { name: /^Grum/ }).dispatchEvent('click');
    await page.clock.runFor(10_000);
  }
  const frames = ['-delay', '90', '00.png', '-delay', `${FRAME_MS / 10}`];
  for (let frame = 1; frame < FRAMES; frame++) frames.push(`${`${frame}`.padStart(2, '0')}.png`);
  const gif = join(process.cwd(), 'docs/picture.gif');
  execFileSync('convert-im6', [...frames, '-delay', '260', `${FRAMES}.png`, '+dither', '-layers', 'optimize', gif], {
    cwd: folder,
  });
} finally {
  await browser.close();
  await server.close();
  rmSync(folder, { recursive: true });
}

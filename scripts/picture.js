// Draws docs/picture.png by playing the built app: npm run build && npx tsx scripts/picture.js
import { chromium } from '@playwright/test';
import { startServer } from '../src/server/server.ts';
import { GUNMAN, GYMNAST } from '../test/d0/sheets.ts';
import { bid, bidder, startD0, writeCharacter } from '../test/e2e/support/d0.ts';
import { claim, claimFor, makeCharacter, newConflict, tapDice } from '../test/e2e/support/fantasy.ts';
import { launchOptions, PHONE } from '../test/e2e/support/fixtures.ts';
import { expectInStep, inviteLink, join } from '../test/e2e/support/sync.ts';
import { addSeat, startTable, tab, tap } from '../test/e2e/support/table.ts';

const GAP = 20;
const LIST =
  'x Kisfal (Ben)\nKid (Ben)\nMori (Cleo)\nx Ceosinnax (Cleo)\nThe toll-keeper (Aino)\nGuardian spirit (Cleo)';

const server = await startServer({ root: 'dist' });
const browser = await chromium.launch(launchOptions({ args: [] }));
const newPhone = (colorScheme) =>
  browser.newPage({ ...PHONE, baseURL: server.url, colorScheme, reducedMotion: 'reduce' });

async function shoot(page) {
  await page.locator('.toast').waitFor({ state: 'hidden' });
  await page.locator(':root.lettered').waitFor();
  await page.mouse.move(0, 0);
  return (await page.screenshot()).toString('base64');
}

async function conflictAndList() {
  const [aino, ben] = [await newPhone('dark'), await newPhone('light')];
  await startTable(aino, 'Aino');
  await addSeat(aino, 'Cleo');
  await join(ben, await inviteLink(aino), 'Ben');
  await makeCharacter(ben, 'Kid');
  await makeCharacter(aino, 'Efreet');
  await makeCharacter(aino, 'Guardian spirit', { player: 'Cleo' });
  await tab(aino, 'List');
  await tap(aino, 'Add by hand');
  await aino.getByLabel('Type in a paper List').fill(LIST);
  await tap(aino, 'Add 6 entries');
  await tab(aino, 'Play');
  await newConflict(aino, ['Efreet', ['Kid', 'Guardian spirit']]);
  await claim(aino, 'genie 5', [6, 4, 3, 3, 2]);
  await tab(ben, 'Play');
  await claim(ben, 'Efreet’s entrapped 3', [3, 2, 1]);
  await claimFor(aino, 'Guardian spirit');
  await claim(aino, 'protect the kid 6', [4, 3, 3, 2, 2, 1]);
  await claimFor(aino, 'Efreet');
  await tap(aino, 'Kid’s naive 3: 3 dice');
  await tapDice(aino, [5, 4]);
  await tab(ben, 'List');
  await expectInStep(aino, ben);
  return [await shoot(aino), await shoot(ben)];
}

async function auction() {
  const sam = await newPhone('dark');
  await startD0(sam);
  await writeCharacter(sam, 'Gymnast', GYMNAST);
  await writeCharacter(sam, 'Gunman', GUNMAN, 'Opponent');
  await bidder(sam, 'Gymnast').click();
  await bid(sam, 'Fast Reflexes', 'Fit as a Fiddle');
  await bidder(sam, 'Gunman').click();
  await bid(sam, 'Trickshot', 'Steady Hand');
  return shoot(sam);
}

try {
  const screens = [...(await conflictAndList()), await auction()];
  const { width, height } = PHONE.viewport;
  const page = await browser.newPage({ viewport: { width: 3 * (width + 2) + 2 * GAP, height: height + 2 } });
  await page.setContent(
    `<style>body{display:flex;gap:${GAP}px;margin:0}img{border:1px solid #8c7d5e;border-radius:24px}</style>
    ${screens.map((screen) => `<img src="data:image/png;base64,${screen}">`).join('')}`,
  );
  await page.screenshot({ path: 'docs/picture.png', omitBackground: true });
} finally {
  await browser.close();
  await server.close();
}

// Displays of other shapes than an upright phone, and fonts and emblems that are slow to come.
import { claim, claimFor, entries, newConflict, recordResult } from './support/fantasy.ts';
import { expect, test } from './support/stored.ts';
import { button, tab, tap } from './support/table.ts';
import { d0Table, efreetAndKid, fantasyTable } from './support/tables.ts';

async function expectAbreast(...parts) {
  for (const part of parts) await expect(part).toBeInViewport();
  const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
  for (const [at, box] of boxes.slice(1).entries()) expect(box.x).toBeGreaterThanOrEqual(boxes[at].x + boxes[at].width);
}

async function expectInside(target, { left = 0, top = 0, right, bottom }) {
  await expect(target).toBeInViewport({ ratio: 0.99 });
  await expect
    .poll(async () => {
      const { x, y, width, height } = await target.boundingBox();
      return { left: x >= left, top: y >= top, right: x + width <= right, bottom: y + height <= bottom + 1 };
    })
    .toEqual({ left: true, top: true, right: true, bottom: true });
}

const region = (page, name) => page.getByRole('complementary').getByRole('region', { name });

test('a laptop or tablet has the scene, the cast and the List side by side', async ({ phonesAt }) => {
  const [page] = await phonesAt(efreetAndKid().beat('Efreet', 'Kid'));
  await page.setViewportSize({ width: 820, height: 1180 });
  for (const pane of ['Cast', 'The List']) await expectAbreast(page.getByRole('main'), region(page, pane));
  await page.setViewportSize({ width: 1366, height: 768 });
  await expectAbreast(page.getByRole('main'), region(page, 'Cast'), region(page, 'The List'));
  await expect(entries(page)).toHaveText([/Kid/]);
  await tap(region(page, 'Cast'), /^Kid/);
  await expect(page.getByRole('main')).toContainText('street kid');
});

test('and d0 has the auction beside the cast', async ({ phonesAt }) => {
  const [page] = await phonesAt(d0Table({ Sam: { Gunman: 'Steady Hand' } }));
  await page.setViewportSize({ width: 1180, height: 820 });
  await expectAbreast(page.getByRole('main'), region(page, 'Cast').getByText('Gunman'));
});

test('controls stay clear of a notch and the home bar, upright and on its side', async ({ phonesAt }) => {
  const [page] = await phonesAt(efreetAndKid());
  await newConflict(page, ['Efreet', 'Kid']);
  await claim(page, 'genie 5', [6, 4, 3, 3, 2]);
  await claimFor(page, 'Efreet');
  await tap(page, 'entrapped 3: 3 dice');
  const devtools = await page.context().newCDPSession(page);
  for (const [width, height, insets] of [
    [390, 844, { top: 47, bottom: 34, left: 0, right: 0 }],
    [844, 390, { top: 0, bottom: 21, left: 47, right: 47 }],
  ]) {
    await page.setViewportSize({ width, height });
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    const safe = { ...insets, right: width - insets.right, bottom: height - insets.bottom };
    const keys = page.getByRole('group', { name: 'Die faces' });
    for (const target of [page.getByRole('heading', { level: 1 }), button(page, /^Sync: /), keys]) {
      await expectInside(target, safe);
    }
    for (const name of ['Play', 'Table']) await expectInside(button(page.getByRole('navigation'), name), safe);
  }
});

test('an open keyboard covers neither the field nor its button', async ({ phonesAt }) => {
  const [page] = await phonesAt(fantasyTable({ Aino: [] }), { at: 'table' });
  await tap(page, 'Add someone with no phone');
  await page.getByLabel('Their name').fill('Ben');
  const expectAbove = async (bottom) => {
    for (const target of [page.getByLabel('Their name'), button(page, 'Add')]) {
      await expectInside(target, { right: 390, bottom });
    }
  };
  // Android shrinks the page, and iOS only the part of it that is seen.
  await page.setViewportSize({ width: 390, height: 480 });
  await expectAbove(480);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 480 });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  await expectAbove(480);
});

test('play goes on without fonts and emblems, which come when the network does', async ({ newPhone, phonesAt }) => {
  const page = await newPhone({ serviceWorkers: 'block' });
  const fontsAndEmblems = /\.woff2$|emblems.*\.json$/;
  await page.route(fontsAndEmblems, (route) => route.abort());
  const refused = page.waitForEvent('requestfailed', (request) => request.url().includes('emblems'));
  await phonesAt(efreetAndKid(), { pages: [page] });
  await recordResult(page, 'Efreet', 'Kid', 1);
  await tab(page, 'List');
  await refused;
  const face = entries(page).locator('.medal');
  await expect(face).toHaveAttribute('data-initial', 'K');

  await page.unroute(fontsAndEmblems);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(face.locator('path')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('font-family', /^Alegreya/);
});

// One look at every screen. `npm run test:screens` looks in every theme, width, text size and language.
import { glancer } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { WALKS } from './walks/all.ts';

for (const [name, walk] of Object.entries(WALKS)) {
  test(`${name}: every screen passes axe but for colour, fits a phone, and has 44 px targets`, async ({ newPhone }) => {
    const page = await newPhone({ reducedMotion: 'reduce' });
    const glance = await glancer(page);
    const faults = [];
    const look = async (screen) => faults.push(...(await glance()).map((fault) => `${screen}, ${fault}`));
    await walk(page, look, { newPhone, allow() {} });
    expect(faults).toEqual([]);
  });
}

import { auditor } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { buildWithPseudo, englishFinder } from './support/languages.ts';
import { auction } from './walks/d0.ts';
import { conflict, session } from './walks/fantasy.ts';
import { guest, outside, sharing } from './walks/shell.ts';

test.use({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  root: async ({}, use, info) => {
    buildWithPseudo(info.outputPath('dist'));
    await use(info.outputPath('dist'));
  },
});

for (const [name, walk] of Object.entries({ outside, sharing, guest, conflict, session, auction })) {
  test(`${name}: every screen passes axe in both themes, fits 200% text and 320 px in every language, and has 44 px targets`, async ({
    newPhone,
  }) => {
    const english = englishFinder();
    const typedOn = async (options) => english.watch(await newPhone(options));
    const page = await typedOn({ reducedMotion: 'reduce' });
    const audit = await auditor(page, english);
    const faults = [];
    let seen = 100;
    const look = async (screen) => {
      const found = await audit(`${name} ${++seen} ${screen.replace(/\W+/g, ' ')}`);
      faults.push(...found.map((fault) => `${screen}, ${fault}`));
    };
    await walk(page, look, typedOn);
    expect(faults).toEqual([]);
  });
}

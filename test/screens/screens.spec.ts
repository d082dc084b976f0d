import { join } from 'node:path';
import { auditor } from '../e2e/support/audit.ts';
import { test as base, expect } from '../e2e/support/fixtures.ts';
import { buildWithPseudo, englishFinder } from '../e2e/support/languages.ts';
import { WALKS } from '../e2e/walks/all.ts';

const test = base.extend({
  // Made once a worker, since it reads all the source.
  pseudoBuild: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project, workerIndex }) => {
      const root = join(project.outputDir, `pseudo-${workerIndex}`);
      buildWithPseudo(root);
      await use(root);
    },
    { scope: 'worker' },
  ],
  root: ({ pseudoBuild }, use) => use(pseudoBuild),
});

for (const [name, walk] of Object.entries(WALKS)) {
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
    await walk(page, look, { newPhone: typedOn, allow: english.allow });
    expect(faults).toEqual([]);
  });
}

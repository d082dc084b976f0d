import { auditor } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { auction } from './walks/d0.ts';
import { conflict, session } from './walks/fantasy.ts';
import { guest, outside, sharing } from './walks/shell.ts';

for (const [name, walk] of Object.entries({ outside, sharing, guest, conflict, session, auction })) {
  test(`${name}: every screen passes axe in both themes, fits 320 px and 200% text, and has 44 px targets`, async ({
    newPhone,
  }) => {
    const page = await newPhone({ reducedMotion: 'reduce' });
    const audit = await auditor(page);
    const faults = [];
    let seen = 100;
    const look = async (screen) => {
      const found = await audit(`${name} ${++seen} ${screen.replace(/\W+/g, ' ')}`);
      faults.push(...found.map((fault) => `${screen}, ${fault}`));
    };
    await walk(page, look, newPhone);
    expect(faults).toEqual([]);
  });
}

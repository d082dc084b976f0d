import { readFileSync } from 'node:fs';
import { HIGH_NOON } from '../scenario/support.ts';
import { addPicture, asFile, chooseFile, write } from './support/scenario.ts';
import { expect, test } from './support/stored.ts';
import { expectInStep } from './support/sync.ts';
import { button, tab, tap } from './support/table.ts';
import { d0Table, fantasyTable } from './support/tables.ts';

const cast = (page) => page.getByRole('list', { name: 'On stage' });
const ready = (page) => page.getByRole('region', { name: 'Ready to pick up' });
const LINE = 'A character in one line';
const SCENE = 'What is the scene called?';

/** Every store of the phone as text, and how many JPEGs are among it. A log's words stand in its bytes as they are. */
const diskOf = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('brass-mirror'));
    const stores = [...database.objectStoreNames].map((store) => database.transaction(store).objectStore(store));
    const rows = await Promise.all(stores.map((store) => result(store.getAll())));
    database.close();
    let pictures = 0;
    const text = JSON.stringify([rows, { ...localStorage }], (_, value) => {
      if (!(value instanceof Uint8Array)) return value;
      pictures += value[0] === 0xff && value[1] === 0xd8;
      return new TextDecoder().decode(value);
    });
    return { text, pictures };
  });

async function prepare(page) {
  await tap(page, 'Prepare a session');
  await tap(page, 'New scenario');
  await write(page, 'Write the title, pitch and situation', {
    Title: 'The Sunken Bell',
    Pitch: 'The river has come for its tolls.',
  });
  await tap(page, 'Keep a draw');
  await tap(page, 'Draw four cards');
  await tap(page, 'Remove card 4');
  await expect(button(page, 'Remove card 4')).toBeHidden();
  await tap(page, 'Close');
  await write(page, 'Add a character for the players', { [LINE]: 'Ilse: ferrywoman 4, stubborn 2' });
  await write(page, 'Add a character for the players', { [LINE]: 'Grum: troll 4, huge 3' });
  await write(page, 'Add a character of your own', { [LINE]: 'Orrow: abbess 5' });
  await write(page, 'Add a character of your own', {
    [LINE]: 'Eelgrave: river god 6',
    'Secret traits, one on each line': 'her father 4',
    'Your notes': 'Speaks in riddles.',
  });
  await write(page, 'Add a scene', { [SCENE]: 'The crossing', 'Your notes': 'Ask for a memory.' }, (sheet) =>
    tap(sheet, 'Orrow'),
  );
  await write(page, 'Add a scene', { [SCENE]: 'The scullery' }, () => addPicture(page, 'the cellar door'));
  await write(page, 'Add a scene', { [SCENE]: 'The nuptials' }, (sheet) => tap(sheet, 'Eelgrave'));
  await write(page, 'Add a handout', { Title: 'The invitation', 'What the players read': 'Come at moonrise.' });
}

async function saved(page) {
  await tap(page, 'Share or print');
  const download = page.waitForEvent('download');
  await tap(page, 'Save the file');
  await tap(page, 'Close');
  return readFileSync(await (await download).path(), 'utf8');
}

const HIDDEN = [
  'Orrow',
  'crossing',
  'scullery',
  'Eelgrave',
  'nuptials',
  'her father',
  'moonrise',
  'a memory',
  'in riddles',
];

async function runAt([gm, one, two]) {
  const expectKnown = async (count, pictures) => {
    await expectInStep(gm, one, two);
    const known = async () => {
      const disk = await diskOf(one);
      return [HIDDEN.filter((word) => disk.text.includes(word)), disk.pictures];
    };
    await expect.poll(known).toEqual([HIDDEN.slice(0, count), pictures]);
  };
  await tap(gm, 'Run it');
  await tap(ready(one), /^Ilse/);
  await expect(button(ready(two), /^Ilse/)).toBeDisabled();
  await tap(ready(two), /^Grum/);
  await tap(gm.getByRole('navigation', { name: 'Steps' }), 'Story');
  await tap(gm, 'Begin play');
  await expect(cast(one)).toContainText('troll 4, huge 3');
  await expectKnown(0, 0);

  await tap(gm, 'Next: The crossing');
  await expect(gm.getByText('Ask for a memory.')).toBeVisible();
  await expect(cast(one)).toContainText('abbess 5');
  await expectKnown(2, 0);
  await tap(gm, 'Next: The scullery');
  await expect(button(one, 'Picture: The scullery').locator('img')).toBeVisible();
  await expect(cast(one)).not.toContainText('Orrow');
  await expectKnown(3, 1);
  await tap(gm, 'Next: The nuptials');
  await tap(two, 'Bring on Orrow');
  await tap(gm, 'Send off Grum');
  await expect(cast(one).locator('.row-name')).toHaveText(['Ilse', 'Orrow', 'Eelgrave']);
  await expectKnown(5, 1);

  await tab(gm, 'Me');
  await tap(gm, 'Reveal her father 4');
  await expect(cast(one)).toContainText('river god 6, her father 4');
  await tab(gm, 'Play');
  await tap(gm, 'Scenario');
  await tap(gm, 'Hand out The invitation');
  await expect(one.getByRole('region', { name: 'The invitation' })).toContainText('Come at moonrise.');
  await expectKnown(7, 1);
}

test('prepared alone, moved by file, and run at two tables, with nothing on a player’s disk before its moment', async ({
  phonesAt,
}) => {
  const first = await phonesAt(fantasyTable({ Gus: [], Aino: [], Ben: [] }, { phones: 3 }));
  await prepare(first[0]);
  const file = await saved(first[0]);
  await runAt(first);
  for (const page of first) await page.close();

  const second = await phonesAt(fantasyTable({ Hanna: [], Cleo: [], Dara: [] }, { phones: 3, name: 'Slot two' }));
  await tap(second[0], 'Prepare a session');
  await chooseFile(second[0], 'Open a file', asFile(file));
  await tap(second[0], 'Keep it');
  expect(await saved(second[0])).toBe(file);
  await runAt(second);
});

test('a d0 scenario that was typed elsewhere is previewed, taken to a table, and run', async ({ phonesAt }) => {
  const [st, kim] = await phonesAt(d0Table({ Sam: {}, Kim: {}, Ben: {} }, { phones: 2 }));
  await st.goto('./#/open');
  await chooseFile(st, 'Choose a file', asFile(`${HIGH_NOON}\n## Loot\nA gold watch.`));
  await expect(st.getByRole('region', { name: 'Not understood' })).toContainText('“Loot” was not understood');
  await tap(st, 'Keep it');
  await tap(st, 'Take it to a table');
  await tap(st.getByRole('dialog'), 'High Noon');
  await tap(st, 'Run it');
  await tap(ready(kim), /^Kate/);
  await tap(st, /^Pick for Ben/);
  await tap(ready(st), /^Doc/);
  await expect(st.getByRole('dialog', { name: 'Ben' })).toContainText('Steady hands');
  await tap(st, 'Close');
  await tap(st, 'Next: The platform');
  await expect(cast(st).locator('.row-name')).toHaveText(['Kate', 'Doc', 'Dutch']);
  await expect(st.getByText('He has three bullets.')).toBeVisible();
  expect((await diskOf(kim)).text).not.toMatch(/bullets|brother|gold watch/);

  await tap(st, 'Scenario');
  await tap(st, 'Read or change it');
  await write(st, /^Dutch/, { [LINE]: 'Hollis: Brawler ++' });
  await tap(st, 'Update the table');
  await expect(cast(kim).locator('.row-name')).toHaveText(['Kate', 'Doc', 'Hollis']);
  await tap(st, 'End the session');
  await tap(st, 'Skip it all, and end now');
  await tab(st, 'Play');
  await tap(st, 'Prepare a session');
  await tap(st, /^High Noon/);
  await tap(st, 'Run it');
  await expect(button(st, 'Next: The platform')).toBeVisible();
  await expect(cast(st).locator('.row-name')).toHaveText(['Kate', 'Doc']);
});

import { expect } from '@playwright/test';
import { button, tab, tap } from './table.ts';

export const EXAMPLE = {
  Efreet: { genie: 5, 'essence of flame': 4, entrapped: 3 },
  Kid: { 'street kid': 4, naive: 3, 'The stone guides me.': 2 },
  'Guardian spirit': { unseen: 5, 'protect the kid': 6, mute: 4 },
};

/** Fills in the form that is showing. */
export async function fillSheet(page, name, traits = EXAMPLE[name]) {
  await page.getByLabel('Character’s name').fill(name);
  for (const [at, [trait, value]] of Object.entries(traits).entries()) {
    await page.getByLabel(`Trait ${at + 1}`, { exact: true }).fill(trait);
    await tap(page.getByRole('group', { name: `Value of trait ${at + 1}` }), `${value}`);
  }
}

/** For this phone's own seat, unless a player is named. Ends on the Me tab. */
export async function makeCharacter(page, name, { traits, player } = {}) {
  await tab(page, 'Me');
  await tap(page, 'New character');
  await expect(page.getByRole('heading', { name: 'New character' })).toBeVisible();
  await fillSheet(page, name, traits);
  if (player) await tap(page.getByRole('group', { name: 'Played by' }), player);
  await tap(page, 'Make the character');
  await expect(page.getByRole('button', { name: 'New character' })).toBeVisible();
}

/** From the Play tab. Each side is a name, or several. */
export async function newConflict(page, sides, way = 'Roll dice') {
  await tap(page, 'New conflict');
  for (const [side, names] of sides.entries()) {
    for (const name of [names].flat()) await tap(page, `${name} on side ${'ABC'[side]}`);
  }
  await tap(page, way);
}

/** Counts in the page, so that no helper can hide a tap. */
export async function tapsDuring(page, play) {
  await page.evaluate(() => {
    window.taps = 0;
    window.onpointerdown = () => window.taps++;
  });
  await play();
  return page.evaluate(() => window.taps);
}

export const member = (page, name) => page.getByRole('group', { name, exact: true });

export const claimFor = (page, name) => member(page, name).getByRole('button').first().click();

export async function tapDice(page, faces) {
  for (const face of faces) await tap(page.getByRole('group', { name: 'Die faces' }), `${face}`);
}

export const showFlaws = (page) => tap(page, 'Use their weakness');

/** `trait` is as the list shows it: "genie 5", "Kid’s naive 3". */
export async function claim(page, trait, faces) {
  if (trait.includes('’s ')) await showFlaws(page);
  await tap(page, `${trait}: ${faces.length} ${faces.length === 1 ? 'die' : 'dice'}`);
  await tapDice(page, faces);
}

export const share = (page, target) => page.getByRole('group', { name: new RegExp(`successes on ${target}$`) });

/** For everyone. It is in the dock on some phones, and in the menu on all. */
export async function closeClaiming(page) {
  await conflictMenu(page);
  await tap(page.getByRole('dialog'), /^Finish for all/);
}

export const sayDone = (page) => tap(page, 'I’m done');

export const rollTheRest = (page) => tap(page, 'Roll for me');

export const conflictMenu = (page) => tap(page, 'More for this conflict');

export async function showOdds(page) {
  await conflictMenu(page);
  await page.getByLabel('Show the odds').check();
  await tap(page, 'Close');
}

export const whoWon = (page) => page.getByRole('group', { name: 'Who won?' });

export const winnerKey = (page, name) => button(whoWon(page), new RegExp(`^${name}( |$)`));

export const enterSuccesses = (page, successes) =>
  tap(page.getByRole('group', { name: 'Successes', exact: true }), `${successes}`);

/** In a conflict that is compared by hand. */
export async function enterResult(page, winner, successes) {
  await winnerKey(page, winner).click();
  await enterSuccesses(page, successes);
}

/** Stands in for the loser, if they have a phone of their own. */
async function answer(page, loser, reply) {
  const standIn = button(share(page, loser), /^Choose for /);
  await standIn.or(button(share(page, loser), reply)).waitFor();
  if (await standIn.isVisible()) await standIn.click();
  await tap(share(page, loser), reply);
}

export const accept = (page, loser) => answer(page, loser, 'Accept');

/** From the Play tab: a whole conflict between two characters, compared by hand. */
export async function recordResult(page, winner, loser, successes, reply = 'Accept') {
  await newConflict(page, [winner, loser], 'Just the result');
  await enterResult(page, winner, successes);
  await answer(page, loser, reply === 'Accept' ? reply : /^Take \d+ harm/);
}

export async function expectRemaining(page, wanted) {
  const facesOf = async (name) => {
    const dice = member(page, name).getByRole('button', { name: /^Dice: / });
    return [
      name,
      await dice.evaluateAll((all) =>
        all.flatMap((pool) => pool.ariaLabel.split(',')[0].match(/\d/g) ?? []).map(Number),
      ),
    ];
  };
  await expect
    .poll(async () => Object.fromEntries(await Promise.all(Object.keys(wanted).map(facesOf))))
    .toEqual(wanted);
}

export const entries = (page) => page.getByRole('list', { name: 'The List' }).getByRole('listitem');

/** Goes to the List tab. Crossed-off entries are in brackets. */
export async function expectList(page, wanted) {
  await tab(page, 'List');
  const read = (rows) =>
    rows.map((row) => {
      const name = row.querySelector('.entry-name');
      return name.querySelector('s') ? `(${name.textContent})` : name.textContent;
    });
  await expect.poll(() => entries(page).evaluateAll(read)).toEqual(wanted);
}

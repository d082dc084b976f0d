import { readFileSync } from 'node:fs';
import { titleConflict } from '../../src/games/fantasy/conflict/members.ts';
import { writeHouseRule } from '../../src/table/playtest/house-rules.ts';
import { example } from '../d0/support.ts';
import { smallTable } from '../playtest/small-table.ts';
import { claim, claimFor, newConflict } from './support/fantasy.ts';
import { expect, test } from './support/stored.ts';
import { fromTable, tab, tap } from './support/table.ts';

const card = (page, name) => page.getByRole('region', { name });

async function saved(page, name) {
  await tap(page, name);
  await tap(page, 'Change all');
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Save')]);
  return readFileSync(await download.path(), 'utf8');
}

test('the report is read, narrowed and handed on, and a house rule is played', async ({ phonesAt }) => {
  const { gm } = smallTable();
  const [first, second] = Object.keys(gm.state.conflicts);
  gm.act(titleConflict(first, '=Ben()'));
  gm.act(titleConflict(second, '3/4'));
  gm.act(writeHouseRule('<b>Cleo</b> narrates'));
  const [page] = await phonesAt({ phones: [gm] }, { at: 'table' });

  await fromTable(page, /^Options and house rules/);
  await tap(page, 'Add a bonus claim');
  await page.getByLabel('What earns it').fill('high ground');
  await tap(page.getByRole('group', { name: 'Dice', exact: true }), '2');
  await tap(page, 'Add it');
  await tap(page, 'More dice for the top entry');
  await tap(page, 'Back');
  await tap(page, 'Rules');
  await expect(card(page, 'House rules')).toContainText(/narrates.*high ground: 2 dice.*top entry of the List gives 4/);

  await tab(page, 'Play');
  await newConflict(page, ['Kid', 'Spirit']);
  await claimFor(page, 'Kid');
  await claim(page, 'high ground', [6, 5]);
  await tap(page, 'Finish for all');

  await fromTable(page, /^Playtest/);
  const harm = card(page, 'Is harm taken too often?');
  await expect(harm).toContainText('Losers took harm in 2 of 3 answers.');
  await expect(harm.getByRole('row', { name: '1 success 1 of 1' })).toBeVisible();
  await expect(card(page, 'Under which rules?')).toContainText('Rules 3');

  const [csv, html] = [await saved(page, 'Save as CSV'), await saved(page, 'Share the report')];
  expect(csv.trim().split('\r\n')).toHaveLength(6);
  expect(csv).toContain(",'=Player 2(),");
  expect(csv).toContain(",'3/4,");
  expect(html).toContain('&lt;b&gt;Player 3&lt;/b&gt; narrates');
  expect(html).toContain('Player 2 was in <b>4 of 5</b>');
  expect(csv + html).not.toMatch(/Aino|Ben|Cleo/);

  await tap(page, 'Session 1');
  await expect(harm).toContainText('Losers took harm in 1 of 2 answers.');
  await tap(page, 'Odds');
  await expect(page.getByRole('heading', { name: 'Odds' })).toBeVisible();
});

test('an ST tries the models on the sheets alone, tunes one and plays it', async ({ phonesAt }) => {
  const [page] = await phonesAt({ phones: [example().st] }, { at: 'table' });
  await fromTable(page, /^Playtest/);
  await tap(page, 'What if?');
  await expect(page.getByRole('table', { name: 'Traits available' }).getByRole('row')).toHaveCount(5);
  await tap(page, 'Tune a model, or choose it');
  await tap(page, 'Exact');
  const outcome = page.getByRole('dialog').getByText(/traits to bid/);
  const before = await outcome.textContent();
  await tap(page, 'Less points a frame');
  await expect(outcome).not.toHaveText(before);
  await tap(page, 'Play with this');
  await fromTable(page, /^Options and house rules/);
  await expect(page.getByRole('radio', { name: /^Exact buyback/ })).toBeChecked();
  await expect(page.getByRole('status', { name: 'points a frame' })).toHaveText('3');
});

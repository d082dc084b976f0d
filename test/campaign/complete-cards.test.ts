// A card is complete as of its moment, whatever its character has been through and whatever the clocks say.

import { expect, test } from 'vitest';
import { announce } from '../../src/games/d0/announce.ts';
import { makeMove } from '../../src/games/d0/bids.ts';
import { mendMark } from '../../src/games/d0/marks.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { leaveToWorld } from '../../src/games/fantasy/heirs/leaving.ts';
import { addEntry, crossEntry } from '../../src/games/fantasy/list/by-hand.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { addTrait, editTrait } from '../../src/games/fantasy/traits.ts';
import { versionsOf } from '../../src/log/versions.ts';
import { cardOf } from '../../src/table/card/card.ts';
import { traitsOf } from '../../src/table/character/record.ts';
import { tellLine } from '../../src/table/stage/beats.ts';
import { textOn } from '../../src/ui/card/card-text.ts';
import { hallOf } from '../convention/hall.ts';
import { sheet as d0Sheet, make } from '../d0/support.ts';
import { sheet, theList, traitOf } from '../fantasy/support.ts';
import { seatPhones } from '../support/phones.ts';
import { linkOf, scan, tableOf } from './support.ts';

const DAY = 86_400_000;
const traits = ({ state }, id) => traitsOf(state.characters[id]).map(({ value }) => `${value.name} ${value.value}`);

function change(phone, id, name, changes) {
  const trait = traitOf(phone, id, name);
  phone.act(editTrait(id, trait.id, { ...trait.value, ...changes }, versionsOf(trait)));
}

test('it tells of every crossing, lost trait and edit, and still fits a small code', () => {
  const [home, away] = [tableOf({ Aino: ['Mori'] }, 1), tableOf({ Zed: [] }, 2)];
  const { Mori } = home.id;
  const lost = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
  for (const name of lost) home.act(addTrait(Mori, name, 2));
  home.list(...Array(10).fill('Mori'));
  const first = linkOf(home, Mori);
  away.act(scan(away, first));

  for (const name of lost) change(home, Mori, name, { removed: true });
  for (const { id } of home.state.list.slice(0, 9)) home.act(crossEntry(id));
  const older = [4, 5, 6, 7, 8, 9, 10, 11, 12].map((value) => {
    change(home, Mori, 'sailor', { value });
    return linkOf(home, Mori);
  });
  const latest = older.pop();
  away.act(scan(away, latest));

  expect([traits(away, Mori), theList(away), away.notices]).toEqual([['sailor 12'], theList(home), []]);
  for (const link of [first, ...older, latest]) expect(away.refused(scan(away, link))).toBe('nothing-new');
  expect(latest.length).toBeLessThan(450);

  // The news passes on through a table that never saw what was lost.
  const [third, fourth] = [tableOf({ Cy: [] }, 3), tableOf({ Di: [] }, 4)];
  third.act(scan(third, latest));
  fourth.act(scan(fourth, first));
  fourth.act(scan(fourth, linkOf(third, Mori)));
  expect([traits(fourth, Mori), theList(fourth)]).toEqual([['sailor 12'], theList(home)]);
});

test('a trait that was lost at home and edited here stays, and one that is restored at home comes back', () => {
  const [home, away] = [tableOf({ Aino: ['Mori'] }, 1), tableOf({ Zed: [] }, 2)];
  const { Mori } = home.id;
  home.act(addTrait(Mori, 'bold', 2));
  away.act(scan(away, linkOf(home, Mori)));
  change(away, Mori, 'bold', { value: 4 });
  for (const name of ['bold', 'sailor']) change(home, Mori, name, { removed: true });
  away.act(scan(away, linkOf(home, Mori)));
  expect(traits(away, Mori)).toEqual(['bold 4']);
  change(home, Mori, 'sailor', { removed: false });
  away.act(scan(away, linkOf(home, Mori)));
  expect([traits(away, Mori), away.notices]).toEqual([['sailor 3', 'bold 4'], []]);
});

test('in d0 a sacrifice travels with its trait, and so does its mending', () => {
  const [[sam], [zed]] = [seatPhones(d0, 'd0', ['Sam']), seatPhones(d0, 'd0', ['Zed'], 9)];
  const kell = make(sam, 'Kell', sam.seat, 'Right hand, Sly');
  const auction = sam.act(makeMove(null, kell, { do: 'offer', text: 'my hand', trait: `${kell}:0` }));
  sam.act(makeMove(auction, kell, { do: 'price', text: 'my hand', doublings: 2 }));
  sam.act(announce(auction));
  const shown = () => textOn(cardOf(zed.log, d0, kell), d0).traits.map(({ name }) => name);
  zed.act(scan(zed, linkOf(sam, kell)));
  expect(shown()).toEqual(['Sly']);
  sam.act(mendMark(kell, d0Sheet(sam, kell).marks[0].id, true));
  zed.act(scan(zed, linkOf(sam, kell)));
  expect([shown(), d0Sheet(zed, kell).marks[0].mended]).toEqual([['Right hand', 'Sly'], true]);
});

test.each([
  ['first', 3 * DAY],
  ['last', 3 * DAY],
  ['first', 400 * DAY],
])('a fast clock at the table that comes home %s changes no sheet, and no later slot', async (order, skew) => {
  const clock = { now: Date.UTC(2026, 0, 1) };
  const hall = await hallOf(tableOf({ Olli: [] }, 1, clock), fantasy, clock);
  const [a, b] = await hall.sendOut('A', 'B');
  const [fast, right] = [await hall.sit(a, 'Aino'), await hall.sit(b, 'Ben')];
  fast.skew = skew;
  const mori = sheet(fast, 'Mori', { pilot: 4 });
  right.act(scan(right, linkOf(fast, mori)));
  change(right, mori, 'pilot', { name: 'captain' });
  right.act(leaveToWorld(mori));
  for (const phone of order === 'first' ? [fast, right] : [right, fast]) await hall.bringHome(phone);
  expect([traits(hall.world.log, mori), hall.state().characters[mori].left]).toEqual([['captain 4'], true]);

  // One table is busy, and the other is sent out an hour late. Each List entry still takes its real turn.
  const busy = await hall.sit((await hall.sendOut('C'))[0], 'Cleo');
  clock.now += 3_600_000;
  const quiet = await hall.sit((await hall.sendOut('D'))[0], 'Dara');
  for (let line = 0; line < 30; line++) busy.act(tellLine(`Line ${line}`));
  for (const [phone, name] of [
    [busy, 'First'],
    [quiet, 'Second'],
    [busy, 'Third'],
    [quiet, 'Fourth'],
  ])
    phone.act(addEntry(sheet(phone, name, {})));
  for (const phone of [quiet, busy]) await hall.bringHome(phone);
  expect(theList(hall.world.log)).toEqual(['First', 'Second', 'Third', 'Fourth']);
});

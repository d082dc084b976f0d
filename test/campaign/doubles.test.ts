import { describe, expect, test } from 'vitest';
import { bringIn } from '../../src/app/runtime/bring.ts';
import { claim } from '../../src/games/fantasy/conflict/offers.ts';
import { makeRole, uncast } from '../../src/games/fantasy/opening/roles.ts';
import { chooserOf, nextWithNoPhone } from '../../src/games/fantasy/opening/steps.ts';
import { makeSheet } from '../../src/games/fantasy/sheets.ts';
import { addTrait, editTrait } from '../../src/games/fantasy/traits.ts';
import { undo } from '../../src/log/undo.ts';
import { versionsOf } from '../../src/log/versions.ts';
import { cardHolders } from '../../src/table/card/card.ts';
import { traitsOf } from '../../src/table/character/record.ts';
import { gather } from '../../src/table/parallel.ts';
import { addSeat, merge, renameSeat, seatsNamed } from '../../src/table/seats.ts';
import { exampleTable, remaining, roll, sheet, theList, wish } from '../fantasy/support.ts';
import { meet } from '../support/phones.ts';
import { linkOf, scan, tableOf } from './support.ts';

const newt = { name: 'Newt', traits: [] };

/** "thief 4 or 5" has a value that is yet to be settled. */
const traits = ({ state }, id) =>
  traitsOf(state.characters[id]).map(
    ({ value, rivals }) =>
      `${value.name} ${[value, ...rivals.map((rival) => rival.value)].map((one) => one.value).join(' or ')}`,
  );

function setFirst(phone, id, value) {
  const [trait] = traitsOf(phone.state.characters[id]);
  phone.act(editTrait(id, trait.id, { ...trait.value, value }, versionsOf(trait)));
}

test('a name finds its seat however it is typed', () => {
  const table = tableOf({ Zoë: [], Łucja: [] });
  const found = [' zoe', 'LUCJA', 'Zo', ''].map((name) => seatsNamed(table.state, name).length);
  expect(found).toEqual([1, 1, 0, 0]);
});

describe('two copies of a character', () => {
  test('have one of each equal trait, however it got on the sheet', () => {
    const { aino } = exampleTable();
    const [one, two] = [sheet(aino, 'Mori', { thief: 4, quick: 2 }), sheet(aino, 'Mori', { Thief: 3 })];
    setFirst(aino, two, 4);
    aino.act(addTrait(two, 'quick', 2));
    for (const id of [one, two]) aino.act(addTrait(id, 'lucky', 3));
    const before = structuredClone(aino.state);
    const merged = aino.act(merge(two, one));
    expect([traits(aino, one), aino.notices]).toEqual([['thief 4', 'quick 2', 'lucky 3'], []]);
    aino.act(undo(merged));
    expect(aino.state).toEqual(before);
  });

  test.each([
    [1, 'thief 4 or 5'],
    [0, 'thief 5 or 4'],
  ])('show values that differ, until one is picked', (changed, shown) => {
    const { aino } = exampleTable();
    const [one, two] = [sheet(aino, 'Mori', { thief: 4 }), sheet(aino, 'Mori', { thief: 4 })];
    setFirst(aino, [one, two][changed], 5);
    aino.act(merge(two, one));
    expect([traits(aino, one), aino.notices]).toEqual([[shown], [expect.stringContaining('“thief”')]]);
    setFirst(aino, one, 5);
    expect(traits(aino, one)).toEqual(['thief 5']);
  });

  test.each([
    ['stays', 0, 2],
    ['goes', 1, 2],
    ['goes, at another value', 1, 3],
  ])('cannot claim again what was claimed by the copy that %s', (_, at, value) => {
    const { aino, efreet, open } = exampleTable();
    const moris = [sheet(aino, 'Mori', { thief: value }), sheet(aino, 'Mori', { thief: 2 })];
    const conflict = open(aino, efreet, moris[at]);
    roll(aino, conflict, moris[at], wish(aino, moris[at], 'thief'), [6, 5]);
    const before = structuredClone(aino.state);
    const merged = aino.act(merge(moris[1], moris[0]));
    expect(aino.refused(claim(conflict, moris[0], wish(aino, moris[0], 'thief')))).toBe('claimed');
    expect(remaining(aino, conflict).Mori).toEqual([6, 5]);
    aino.act(undo(merged));
    expect(aino.state).toEqual(before);
  });

  test.each(['before', 'after'])('count once a trait that both claimed, one %s the merge', (when) => {
    const { aino, ben, efreet, open } = exampleTable();
    const [one, two] = [sheet(aino, 'Mori', { thief: 2 }), sheet(aino, 'Mori', { thief: 2 })];
    const conflict = open(aino, efreet, [one, two]);
    roll(aino, conflict, one, wish(aino, one, 'thief'), [6, 5]);
    meet(aino, ben);
    const steps = [() => roll(ben, conflict, two, wish(ben, two, 'thief'), [2, 1]), () => aino.act(merge(two, one))];
    for (const step of when === 'before' ? steps : steps.reverse()) step();
    meet(aino, ben);
    expect([remaining(aino, conflict).Mori, aino.state]).toEqual([[6, 5], ben.state]);
    expect(aino.notices).toEqual(['Mori claimed “thief” on two phones. It counts once.']);
  });

  test('take an edit to either copy from a phone that had not seen the merge', () => {
    const { aino, ben } = exampleTable();
    const [one, two] = [sheet(aino, 'Mori', { thief: 4 }), sheet(aino, 'Mori', { thief: 4 })];
    meet(aino, ben);
    aino.act(merge(two, one));
    setFirst(ben, two, 6);
    meet(aino, ben);
    expect([traits(aino, one), aino.state]).toEqual([['thief 6'], ben.state]);
  });
});

describe('a visitor', () => {
  function twoTables() {
    const clock = { now: Date.UTC(2026, 0, 1) };
    return [tableOf({ Aino: [], Ben: [] }, 1, clock), tableOf({ Cleo: ['Cy'], Ben: ['Bex'] }, 2, clock)];
  }

  test('whose character came by My characters has it once, with its entries and later news', () => {
    const [here, there] = twoTables();
    const copy = {
      name: 'bex',
      aim: 'gold',
      traits: [{ name: 'sailor', value: 3 }],
    };
    const bex = here.act(makeSheet(copy, here.id.Ben));
    const arrive = () => here.act(scan(here, linkOf(there, there.id.Bex), here.id.Ben));
    there.list('Bex');
    const before = structuredClone(here.state);
    here.act(undo(arrive()));
    expect(here.state).toEqual(before);

    arrive();
    expect(here.refused(scan(here, linkOf(there, there.id.Bex), here.id.Ben))).toBe('nothing-new');
    for (const value of [4, 5]) {
      setFirst(there, there.id.Bex, value);
      arrive();
    }
    expect([Object.keys(here.state.characters), theList(here)]).toEqual([[bex], ['bex']]);
    expect([traits(here, bex), here.state.characters[bex].aim.value, here.notices]).toEqual([['sailor 5'], 'gold', []]);

    there.act(scan(there, linkOf(here, bex), there.id.Ben));
    expect([Object.keys(there.state.characters).length, traits(there, there.id.Bex)]).toEqual([2, ['sailor 5']]);
    bringIn(here.engine, there.engine, { [there.id.Ben]: here.id.Ben });
    const sheets = Object.keys(here.state.characters).map((id) => traits(here, id));
    expect(sheets.sort()).toEqual([['sailor 3'], ['sailor 5']]);
  });

  test('is known again after their seat is renamed, in both directions', () => {
    const [here, there] = twoTables();
    const seat = here.act(addSeat('Cleo'));
    here.act(scan(here, linkOf(there, there.id.Cy), seat));
    here.act(renameSeat(seat, 'Cleopatra'));
    expect(cardHolders(here.log, there.log)).toEqual({ [there.id.Cleo]: seat });
    expect(cardHolders(there.log, here.log)).toEqual({ [seat]: there.id.Cleo });
  });
});

describe('someone in the draw', () => {
  test('goes to the first who picks them, whether or not the second phone had heard', () => {
    const table = tableOf({ Gus: [], Aino: [], Ben: [] });
    const session = table.act(gather(table.id.Gus, [table.id.Aino, table.id.Ben]));
    table.act(makeRole(session, table.id.Aino, newt, 'the siren'));
    expect(table.refused(makeRole(session, table.id.Ben, newt, 'the siren'))).toBe('taken');

    const { aino, ben, session: apart } = exampleTable();
    const [first, second] = [aino, ben].map((phone) => phone.act(makeRole(apart, phone.seat, newt, 'the siren')));
    meet(aino, ben);
    expect(ben.state.openings[apart].roles.map(({ character }) => character)).toEqual([first]);
    expect(ben.state.characters[second]).toBeDefined();
    expect(ben.notices).toEqual([expect.stringContaining('Aino picked the siren before Ben did')]);
  });

  test('is picked for each player with no phone in turn, who sees it first', () => {
    const table = tableOf({ Gus: [], Aino: [], Ben: [] });
    const { Gus, Aino, Ben } = table.id;
    const session = table.act(gather(Gus, [Aino, Ben]));
    const chooser = (asked) => chooserOf(table.state, session, Gus, asked);
    expect([chooser(null), chooser(Ben)]).toEqual([Gus, Ben]);
    table.act(makeRole(session, Ben, newt, 'the siren'));
    expect([chooser(Ben), nextWithNoPhone(table.state, session)]).toEqual([Ben, Aino]);
    table.act(makeRole(session, Aino, newt, 'the monk'));
    expect([uncast(table.state, session), nextWithNoPhone(table.state, session)]).toEqual([[], undefined]);
  });
});

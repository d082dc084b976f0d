// What two phones did while apart, and what they show after they meet.

import { expect, test } from 'vitest';
import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { recordResult } from '../../src/games/fantasy/conflict/closing.ts';
import { enterDie } from '../../src/games/fantasy/conflict/dice.ts';
import { suggest } from '../../src/games/fantasy/conflict/dividing.ts';
import { claim } from '../../src/games/fantasy/conflict/offers.ts';
import { divide } from '../../src/games/fantasy/conflict/spending.ts';
import { keepOneConflict, twinConflicts } from '../../src/games/fantasy/conflict/twins.ts';
import { harmOf } from '../../src/games/fantasy/harm.ts';
import { editTrait } from '../../src/games/fantasy/traits.ts';
import { dismiss } from '../../src/log/notices.ts';
import { tellerOf } from '../../src/log/telling.ts';
import { undo } from '../../src/log/undo.ts';
import { versionsOf } from '../../src/log/versions.ts';
import { retire } from '../../src/table/character/events.ts';
import { traitsOf } from '../../src/table/character/record.ts';
import { narrate } from '../../src/table/chronicle.ts';
import { editNote, writeNote } from '../../src/table/notes.ts';
import { addSeat, merge } from '../../src/table/seats.ts';
import { fantasyTellings } from '../../src/ui/fantasy/tellings/tellings.ts';
import { meet } from '../support/phones.ts';
import { close, exampleTable, remaining, roll, sheet, theList, traitOf, wish } from './support.ts';

function reunite(a, b) {
  meet(a, b);
  expect(a.state).toEqual(b.state);
}

const chronicle = (phone) =>
  [...narrate(phone.log, tellerOf(fantasyTellings))].filter(({ minor }) => !minor).map(({ text }) => text);

function edit(phone, owner, name, value) {
  const trait = traitOf(phone, owner, name);
  phone.act(editTrait(owner, trait.id, { name, value, removed: false }, versionsOf(trait)));
}

test('different characters go on the List: both, in one order', () => {
  const { aino, ben, efreet, kid, spirit, beat } = exampleTable();
  beat(ben, efreet, kid);
  beat(aino, efreet, spirit);
  reunite(aino, ben);
  expect([theList(aino), aino.notices]).toEqual([['Kid', 'Spirit'], []]);
});

test('the same entry is crossed off: crossed once, and the dice stand', () => {
  const { aino, ben, efreet, kid, spirit, open, beat } = exampleTable();
  beat(aino, efreet, kid);
  beat(aino, efreet, kid);
  meet(aino, ben);
  const top = { from: 'list', entry: aino.state.list[0].id };
  const [one, other] = [open(aino, efreet, kid), open(ben, spirit, kid)];
  roll(aino, one, kid, top, [6, 5, 4]);
  roll(ben, other, kid, top, [3, 2, 1]);
  reunite(aino, ben);
  expect(theList(aino)).toEqual(['(Kid)', 'Kid']);
  expect([remaining(aino, one).Kid, remaining(aino, other).Kid]).toEqual([
    [6, 5, 4],
    [3, 2, 1],
  ]);
  expect(aino.notices).toEqual([expect.stringContaining('Kid’s entry was crossed off on two phones')]);
});

test('the same conflict is closed and answered alike: counted once, and undone together', () => {
  const { aino, ben, efreet, kid, session, open } = exampleTable();
  const conflict = open(aino, efreet, kid);
  meet(aino, ben);
  const closes = [aino, ben].map((phone) => phone.act(recordResult(conflict, [{ character: efreet, successes: 2 }])));
  for (const phone of [aino, ben]) phone.act(answer(conflict, efreet, kid, 'harm'));
  reunite(aino, ben);
  expect([theList(aino), harmOf(aino.state, session, kid), aino.notices]).toEqual([['Kid'], 2, []]);
  aino.act(undo(closes[0]));
  expect([theList(aino), harmOf(aino.state, session, kid), aino.notices]).toEqual([[], 0, []]);
});

test('the same conflict is closed with opposite results: the first stands', () => {
  const { aino, ben, efreet, kid, open } = exampleTable();
  const conflict = open(aino, efreet, kid);
  meet(aino, ben);
  aino.act(recordResult(conflict, [{ character: efreet, successes: 2 }]));
  ben.act(recordResult(conflict, [{ character: kid, successes: 1 }]));
  reunite(aino, ben);
  expect([theList(aino), aino.notices]).toEqual([['Kid'], [expect.stringContaining('with different results')]]);
});

test.each(['first', 'last'])('the answers differ: the target’s own seat wins, answering %s', (when) => {
  const { aino, ben, efreet, kid, session, beat } = exampleTable();
  const conflict = beat(aino, efreet, kid, 2);
  aino.act(suggest(conflict, efreet, kid, '', { trait: null, name: 'bound', value: 3, removed: false }));
  meet(aino, ben);
  const answers = [
    () => ben.act(answer(conflict, efreet, kid, 'harm')),
    () => aino.act(answer(conflict, efreet, kid, 'accept')),
  ];
  for (const give of when === 'first' ? answers : answers.reverse()) give();
  expect(traitOf(aino, kid, 'bound')).toBeDefined();
  reunite(aino, ben);
  expect([harmOf(aino.state, session, kid), traitOf(aino, kid, 'bound')]).toEqual([2, undefined]);
  expect(aino.notices).toEqual([expect.stringContaining('Their own player’s answer stands: taking the harm')]);
});

test('successes are divided differently and answered: the harm stands, and is flagged', () => {
  const { aino, ben, efreet, kid, spirit, session, beat } = exampleTable();
  const conflict = beat(aino, efreet, [kid, spirit], 2);
  meet(aino, ben);
  for (const [phone, target] of [
    [aino, spirit],
    [ben, kid],
  ]) {
    phone.act(divide(conflict, efreet, target, 2));
    phone.act(answer(conflict, efreet, target, 'harm'));
  }
  reunite(aino, ben);
  expect([kid, spirit].map((id) => harmOf(aino.state, session, id))).toEqual([2, 2]);
  expect(aino.notices).toEqual([expect.stringContaining('more were spent than won')]);
});

test.each([
  ['open', [1, 1, 1]],
  ['closed', [6, 6, 6]],
])('the same trait is claimed in a conflict that is %s: counted once', (status, dice) => {
  const { aino, ben, efreet, kid, open } = exampleTable();
  const conflict = open(aino, efreet, kid);
  meet(aino, ben);
  roll(aino, conflict, kid, wish(aino, kid, 'naive'), [1, 1, 1]);
  roll(ben, conflict, kid, wish(ben, kid, 'naive'), [6, 6, 6]);
  if (status === 'closed') close(ben, conflict);
  reunite(aino, ben);
  expect([remaining(aino, conflict).Kid, aino.notices]).toEqual([
    dice,
    ['Kid claimed “naive” on two phones. It counts once.'],
  ]);
});

test('one handful is tapped in on two phones in different orders: never a mix of the two', () => {
  const { aino, ben, efreet, kid, open } = exampleTable();
  const conflict = open(aino, efreet, kid);
  const naive = aino.act(claim(conflict, kid, wish(aino, kid, 'naive')));
  meet(aino, ben);
  for (const [phone, face] of [
    [aino, 6],
    [ben, 1],
    [ben, 3],
    [ben, 6],
    [aino, 3],
    [aino, 1],
  ])
    phone.act(enterDie(conflict, naive, face));
  reunite(aino, ben);
  expect([remaining(aino, conflict).Kid, aino.notices]).toEqual([
    [6, 3, 1],
    [expect.stringContaining('entered differently')],
  ]);
});

test.each(['before', 'after'])('dice rolled %s the close arrive late: the outcome stands', (when) => {
  const { aino, ben, efreet, kid, open } = exampleTable();
  const conflict = open(aino, efreet, kid);
  roll(aino, conflict, efreet, wish(aino, efreet, 'entrapped', 'half'), [2]);
  meet(aino, ben);
  const steps = [() => roll(ben, conflict, kid, wish(ben, kid, 'naive', 'half'), [6]), () => close(aino, conflict)];
  for (const step of when === 'before' ? steps : steps.reverse()) step();
  reunite(aino, ben);
  expect([theList(ben), remaining(ben, conflict)]).toEqual([['Kid'], { Efreet: [2], Kid: [] }]);
  expect(ben.notices).toEqual([expect.stringContaining('Kid’s dice arrived after the conflict was closed')]);
  expect(chronicle(ben).join(' ')).toContain('Kid’s 6 came late, and did not count.');
});

test('harm from two conflicts is summed', () => {
  const { aino, ben, efreet, kid, spirit, session, beat } = exampleTable();
  aino.act(answer(beat(aino, efreet, kid, 1), efreet, kid, 'harm'));
  ben.act(answer(beat(ben, spirit, kid, 2), spirit, kid, 'harm'));
  reunite(aino, ben);
  expect([harmOf(aino.state, session, kid), twinConflicts(aino.state, session)]).toEqual([3, undefined]);
});

function recordedTwice() {
  const table = exampleTable();
  const { aino, ben, efreet, kid, spirit, open, beat } = table;
  beat(aino, spirit, kid);
  meet(aino, ben);
  const records = [aino, ben].map((phone) => {
    const conflict = open(phone, efreet, kid);
    phone.act(claim(conflict, kid, { from: 'list', entry: 'all' }));
    phone.act(recordResult(conflict, [{ character: efreet, successes: 1 }]));
    phone.act(answer(conflict, efreet, kid, 'harm'));
    return conflict;
  });
  reunite(aino, ben);
  return { ...table, records };
}

test('one conflict is recorded twice: both are kept until the table says so, on any phones', () => {
  const { aino, ben, kid, session, records } = recordedTwice();
  expect(twinConflicts(ben.state, session)).toMatchObject({ earlier: records[0], later: records[1] });
  expect([theList(aino), harmOf(aino.state, session, kid)]).toEqual([['(Kid)', 'Kid', 'Kid'], 2]);
  aino.act(keepOneConflict(records[0], records[1]));
  ben.act(keepOneConflict(records[1], records[0]));
  reunite(aino, ben);
  expect([theList(aino), harmOf(aino.state, session, kid), aino.notices]).toEqual([['(Kid)', 'Kid'], 1, []]);
  expect(twinConflicts(ben.state, session)).toBeUndefined();
});

test('“Same conflict?” is asked once, and never of conflicts that follow each other', () => {
  const { aino, ben, efreet, kid, session, beat } = recordedTwice();
  aino.act(dismiss(twinConflicts(aino.state, session).key));
  beat(aino, efreet, kid);
  reunite(aino, ben);
  expect([twinConflicts(ben.state, session), harmOf(ben.state, session, kid)]).toEqual([undefined, 2]);
});

test('different traits are edited: both', () => {
  const { aino, ben, kid } = exampleTable();
  edit(aino, kid, 'naive', 1);
  edit(ben, kid, 'street kid', 5);
  reunite(aino, ben);
  expect([traitsOf(aino.state.characters[kid]).map(({ value }) => value.value), aino.notices]).toEqual([[5, 1, 2], []]);
});

test('the same trait is edited: the later shows, and the other can be restored', () => {
  const { aino, ben, kid } = exampleTable();
  edit(aino, kid, 'naive', 1);
  edit(ben, kid, 'naive', 6);
  reunite(aino, ben);
  expect(traitOf(aino, kid, 'naive')).toMatchObject({ value: { value: 6 }, rivals: [{ value: { value: 1 } }] });
  expect(aino.notices).toEqual([expect.stringContaining('Kid’s “naive” was edited on two phones')]);
  edit(aino, kid, 'naive', 1);
  expect(traitOf(aino, kid, 'naive')).toMatchObject({ value: { value: 1 }, rivals: [] });
});

test('the same note is edited: the later shows, and the other is kept', () => {
  const { aino, ben } = exampleTable();
  const says = (text) => ({ topic: 'place', title: 'The ford', text, removed: false });
  const note = aino.act(writeNote(says('Shallow')));
  meet(aino, ben);
  aino.act(editNote(note, says('Haunted'), [note]));
  ben.act(editNote(note, says('Tolled'), [note]));
  reunite(aino, ben);
  expect(aino.state.notes[note]).toMatchObject({ value: says('Tolled'), rivals: [{ value: says('Haunted') }] });
  expect(aino.notices).toEqual([expect.stringContaining('“The ford” was edited on two phones')]);
});

test.each(['before', 'after'])('a character is retired %s being played elsewhere: nothing is lost', (when) => {
  const { aino, ben, efreet, kid, beat } = exampleTable();
  const steps = [() => ben.act(retire(kid, true)), () => beat(aino, efreet, kid)];
  for (const step of when === 'before' ? steps : steps.reverse()) step();
  reunite(aino, ben);
  expect([theList(ben), ben.notices]).toEqual([
    ['Kid'],
    [expect.stringContaining('retired on one phone and played on another')],
  ]);
});

test('one person and one character are made on each: they can be merged, either way at once', () => {
  const { aino, ben, efreet, session, beat } = exampleTable();
  const seats = [aino, ben].map((phone) => phone.act(addSeat('Dara')));
  const moris = [sheet(aino, 'Mori', { thief: 4, quick: 2 }), sheet(ben, 'Mori', { Thief: 4, lucky: 3 })];
  for (const [at, phone] of [aino, ben].entries())
    phone.act(answer(beat(phone, efreet, moris[at]), efreet, moris[at], 'harm'));
  meet(aino, ben);
  aino.act(merge(seats[1], seats[0]));
  const merged = aino.act(merge(moris[1], moris[0]));
  ben.act(merge(moris[0], moris[1]));
  reunite(aino, ben);
  expect(Object.values(ben.state.seats).map(({ name }) => name)).toEqual(['Aino', 'Ben', 'Cleo', 'Dara']);
  expect(ben.state.sessions[session].present).toHaveLength(4);
  expect(traitsOf(ben.state.characters[moris[0]]).map(({ value }) => value.name)).toEqual(['thief', 'quick', 'lucky']);
  expect([theList(ben), harmOf(ben.state, session, moris[0])]).toEqual([['Mori', 'Mori'], 2]);
  ben.act(undo(merged));
  expect(moris.map((mori) => harmOf(ben.state, session, mori))).toEqual([1, 1]);
});

test('a conflict is undone on one phone and played on the other: a notice, and a redo brings the dice back', () => {
  const { aino, ben, efreet, kid, open } = exampleTable();
  const conflict = open(aino, efreet, kid);
  meet(aino, ben);
  const undone = aino.act(undo(conflict));
  roll(ben, conflict, kid, wish(ben, kid, 'naive'), [6, 5, 4]);
  reunite(aino, ben);
  expect(aino.notices).toEqual([expect.stringContaining('was undone on another phone')]);
  aino.act(undo(undone));
  expect([remaining(aino, conflict).Kid, aino.notices]).toEqual([[6, 5, 4], []]);
});

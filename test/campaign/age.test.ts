import { expect, onTestFinished, test } from 'vitest';
import { bringIn } from '../../src/app/runtime/bring.ts';
import { makeSheet as makeD0Sheet } from '../../src/games/d0/characters.ts';
import { ColumnRemoved, ColumnSet, chooseModel } from '../../src/games/d0/options.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { leaveToWorld } from '../../src/games/fantasy/heirs/leaving.ts';
import { adopt } from '../../src/games/fantasy/heirs/offers.ts';
import { moveEntry } from '../../src/games/fantasy/list/by-hand.ts';
import { setOptions } from '../../src/games/fantasy/options.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { editTrait } from '../../src/games/fantasy/traits.ts';
import { LIMITS } from '../../src/log/fields.ts';
import { versionsOf } from '../../src/log/versions.ts';
import { SourceWeighed, TableShared } from '../../src/oracle/events.ts';
import { LIMITS_ON_TOPICS } from '../../src/table/care/state.ts';
import { addTopic, removeTopic, topicsOf } from '../../src/table/care/topics.ts';
import { lookOf } from '../../src/table/faces/face.ts';
import { editNote, writeNote } from '../../src/table/notes.ts';
import { startSession } from '../../src/table/sessions.ts';
import { inheritAll, leftToWorld } from '../../src/table/snapshot/packing.ts';
import { addWords, namePage } from '../../src/table/world/edits.ts';
import { pagesOf } from '../../src/table/world/pages.ts';
import { playerOf, wording } from '../../src/ui/context/names.ts';
import { format } from '../../src/words/t.ts';
import { theList, traitOf } from '../fantasy/support.ts';
import { seatPhones } from '../support/phones.ts';
import { heirOf, inheritance } from './inheritance.ts';
import { rulesOf } from './support.ts';

const pages = (phone) =>
  Object.fromEntries(pagesOf(phone.state, rulesOf(phone), wording).map((page) => [page.name, page]));
const FORD = { topic: 'place', title: 'The Salt Ford', text: 'Mori lost her name here.', removed: false };

function oldWorld() {
  const world = inheritance();
  const { aino, mori, ilse } = world;
  aino.act(setOptions({ condition: 'harmed' }));
  const value = { name: 'Omens', rows: [{ weight: 1, text: 'A red moon' }] };
  aino.act(() => [TableShared.create({ table: mori, value, replaces: [] })]);
  aino.act(() => [SourceWeighed.create({ source: mori, weight: 3 })]);
  aino.act(addWords(ilse, 'She tasted for the queen.', []));
  aino.act(namePage(ilse, 'the taster'));
  return { ...world, ford: aino.act(writeNote(FORD)) };
}

test('a new age has the options, oracles, pages and characters left to the world, and no old seat', () => {
  const { aino, mori, ilse } = oldWorld();
  const before = JSON.stringify(aino.state);
  const heir = heirOf(aino, fantasy, inheritAll(aino.state, fantasy));
  expect(JSON.stringify(aino.state)).toBe(before);
  expect(Object.values(heir.state.seats).map(({ name }) => name)).toEqual(['Eero']);
  expect(heir.state.options.condition).toBe('harmed');
  expect(heir.state.oracle.tables[mori].value.name).toBe('Omens');
  expect(heir.state.oracle.weights).toEqual({ [mori]: 3 });
  expect(leftToWorld(heir.state, fantasy).map(({ id }) => id)).toEqual(Object.keys(heir.state.characters));
  expect([theList(heir), playerOf(heir.state, mori)]).toEqual([['Mori', 'Mori'], 'Dara']);
  expect(lookOf(heir.state, ilse)).toEqual(lookOf(aino.state, ilse));
  const dated = (page) => ({ ...page, sessions: page.sessions.map((when) => ({ ...when, from: 'The Salt Road' })) });
  const expected = Object.fromEntries(Object.entries(pages(aino)).map(([name, page]) => [name, dated(page)]));
  expect(pages(heir)).toEqual(expected);
  expect(pages(heirOf(heir, fantasy, inheritAll(heir.state, fantasy), 8))).toEqual(expected);
  expect(heir.log.events).toHaveLength(8);
});

test('a full table still lets a character be left, and goes on in a new age', () => {
  const { aino, grum } = oldWorld();
  const { events } = LIMITS;
  onTestFinished(() => void Object.assign(LIMITS, { events }));
  Object.assign(LIMITS, { events: aino.log.events.length });
  expect(format(aino.engine.act(writeNote(FORD)).reason)).toContain('Start a new age');
  aino.act(leaveToWorld(grum));
  const heir = heirOf(aino, fantasy, inheritAll(aino.state, fantasy));
  heir.act(writeNote(FORD));
  expect(theList(heir)).toEqual(['Mori', 'Grum', 'Mori']);
});

test('an order of the List that was set by hand is carried', () => {
  const { aino, grum, entries } = inheritance();
  aino.act(leaveToWorld(grum));
  aino.act(moveEntry(entries[2], 'down'));
  expect(theList(heirOf(aino, fantasy, inheritAll(aino.state, fantasy)))).toEqual(['Mori', 'Mori', 'Grum']);
});

test('an heir that is brought home doubles nothing, and its edits count', () => {
  const { aino, mori, ford, entries } = oldWorld();
  const heir = heirOf(aino, fantasy, inheritAll(aino.state, fantasy));
  heir.act(adopt(heir.act(startSession(null, [heir.seat])), heir.seat, entries[0]));
  const trait = traitOf(heir, mori, 'stubborn');
  heir.act(editTrait(mori, trait.id, { ...trait.value, value: 5 }, versionsOf(trait)));
  heir.act(editNote(ford, { ...FORD, text: 'She found it again.' }, versionsOf(heir.state.notes[ford])));
  bringIn(aino.engine, heir.engine, {});
  expect(theList(aino)).toEqual(['(Mori)', 'Ilse', 'Grum', 'Mori']);
  expect(Object.keys(pages(aino))).toHaveLength(4);
  expect(pages(aino).Mori).toMatchObject({ players: ['Dara', 'Eero'], traits: expect.arrayContaining(['stubborn 5']) });
  expect(pages(aino)['The Salt Ford'].words).toBe('She found it again.');
  expect(aino.notices).toEqual([]);
});

test('a new age of d0 has its model, columns and pages', () => {
  const [aino] = seatPhones(d0, 'd0', ['Aino']);
  const kell = aino.act(makeD0Sheet('Kell', aino.seat, []));
  aino.act(chooseModel('exact'));
  aino.act(() => [ColumnSet.create({ id: kell, name: 'Gear', rate: 7, numbers: { cost: 3 } })]);
  aino.act(() => [ColumnRemoved.create({ column: 'tertiary' })]);
  const heir = heirOf(aino, d0, inheritAll(aino.state, d0));
  expect(heir.state).toMatchObject({ model: 'exact', columns: aino.state.columns, characters: {} });
  expect(pages(heir)).toEqual(pages(aino));
});

test('a new age keeps the topics to leave out, with nothing to tell who added which', () => {
  const { aino } = inheritance();
  for (const [text, limit] of [
    ['Spiders', 'out'],
    ['Fire', 'out'],
    ['Drowning', LIMITS_ON_TOPICS.at(-1)],
  ])
    aino.act(addTopic({ text, limit }));
  aino.act(removeTopic('Fire'));
  const heir = heirOf(aino, fantasy, inheritAll(aino.state, fantasy));
  expect(topicsOf(heir.state)).toEqual(topicsOf(aino.state));
  const added = heir.log.events.filter(({ type }) => type === 'care.topic');
  expect(added.map(({ body, seat, device, id }) => [body.text, seat, device === id])).toEqual([
    ['Drowning', null, true],
    ['Spiders', null, true],
  ]);
});

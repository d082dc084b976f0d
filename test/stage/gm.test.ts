import { passagesOf } from '../../src/ui/story/sentences.ts';
import { story } from '../world/support.ts';
import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { makeFromLine as makeOpponent, openAmong } from '../../src/games/d0/on-stage.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { revealAndClaim } from '../../src/games/fantasy/conflict/revealing.ts';
import { adjustHarm } from '../../src/games/fantasy/harm.ts';
import { isLive } from '../../src/games/fantasy/on-stage.ts';
import { makeFromLine, readLine, sheetOfPart } from '../../src/games/fantasy/one-line.ts';
import { makeRole } from '../../src/games/fantasy/opening/roles.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { tellerOf } from '../../src/log/telling.ts';
import { undo } from '../../src/log/undo.ts';
import { NAMES, rollName } from '../../src/oracle/names.ts';
import { isGms } from '../../src/table/character/holders.ts';
import { narrate } from '../../src/table/chronicle.ts';
import { startSession } from '../../src/table/sessions.ts';
import { tellLine } from '../../src/table/stage/beats.ts';
import { reveal } from '../../src/table/stage/revealing.ts';
import { unrevealed } from '../../src/table/stage/secret.ts';
import { fantasyTellings } from '../../src/ui/fantasy/tellings/tellings.ts';
import { exampleTable, traitOf } from '../fantasy/support.ts';
import { seatPhones } from '../support/phones.ts';
import { seededRoll } from '../support/seeded.ts';

test.each([
  ['Vesna: poisoner 5, proud 3', 'Vesna', true, { poisoner: 5, proud: 3 }, ''],
  [' Vesna, poisoner (5); proud, ', 'Vesna', true, { poisoner: 5, proud: 3 }, ''],
  ['Vesna, of the Marsh: poisoner: 5', 'Vesna, of the Marsh', true, { poisoner: 5 }, ''],
  ['Vesna: wants the throne, wants more 2', 'Vesna', true, { 'wants more': 2 }, 'wants the throne'],
  ['The guards 4', 'The guards', false, { guards: 4 }, ''],
  ['Guard 2: sleepy 1', 'Guard 2', true, { sleepy: 1 }, ''],
  ['vartijat 4', 'vartijat', false, { vartijat: 4 }, ''],
  ['Kuninkaan vartijat 4, uniset 2', 'Kuninkaan vartijat', false, { 'Kuninkaan vartijat': 4, uniset: 2 }, ''],
  ['vesna: poisoner 5', 'vesna', true, { poisoner: 5 }, ''],
  ['vesna, poisoner 5', 'vesna', true, { poisoner: 5 }, ''],
  ['Vesna: ylpeä 3, haluaa kruunun', 'Vesna', true, { ylpeä: 3 }, 'haluaa kruunun'],
  ['Vesna: Tahtoo kostaa, tavoittelee valtaa', 'Vesna', true, {}, 'Tahtoo kostaa, tavoittelee valtaa'],
  ['The Owl 4', 'The Owl', true, { Owl: 4 }, ''],
  ['The Owl', 'The Owl', true, {}, ''],
])('“%s” is a whole character', (line, name, named, traits, aim) => {
  const sheet = { name, named, aim, traits: Object.entries(traits).map(([name, value]) => ({ name, value })) };
  expect(readLine(line)).toEqual(sheet);
});

test('in d0 a line makes one of the ST’s, and an auction opens among those tapped', () => {
  const [sam] = seatPhones(d0, 'd0', ['Sam']);
  const made = [1, 2].map(() => sam.act(makeOpponent('Dutch: Brawler ++, Tough')));
  const sheets = made.map((id) => sam.state.characters[id]);
  expect(sheets).toMatchObject([
    { name: { value: 'Dutch' }, seat: null },
    { name: { value: 'Dutch 2' }, seat: null },
  ]);
  expect(Object.values(sheets[0].traits).map(({ value }) => value.attributes.length)).toEqual([2, 0]);
  sam.act(openAmong(made));
  expect(sam.state.auctions.map(({ bids }) => bids.map(({ character }) => character))).toEqual([made]);
});

test('claiming a secret trait writes it in the same step, and a barred claim gives nothing away', () => {
  const { aino, efreet, kid, session, open } = exampleTable();
  const conflict = open(aino, efreet, kid);
  const step = aino.act(revealAndClaim(conflict, efreet, { name: 'his mother', value: 2 }));
  expect(aino.state.conflicts[conflict].claims).toMatchObject([{ count: 2, source: { name: 'his mother' } }]);
  aino.act(undo(step));
  aino.act(adjustHarm(session, efreet, 2));
  expect(aino.refused(revealAndClaim(conflict, efreet, { name: 'his mother', value: 2 }))).toBe('hurt');
  expect([traitOf(aino, efreet, 'his mother'), aino.state.conflicts[conflict].claims]).toEqual([undefined, []]);
});

const [TABLE, VESNA, MOTHER, MADE] = ['tableAAAAAA', 'vesnaAAAAAA', 'motherAAAAA', 'madeAAAAAAA'];
const common = { format: 1, table: TABLE, written: 1 };
const vesna = { ...common, id: VESNA, kind: 'character', of: null, text: 'Vesna: proud 3', revealed: MADE };
const mother = { ...common, id: MOTHER, kind: 'trait', of: VESNA, text: 'his mother 4', revealed: null };

test('a secret follows its character into the open, and comes back when the reveal is undone', () => {
  expect(unrevealed([vesna, mother], () => true, {})).toEqual([{ ...mother, of: MADE }]);
  expect(unrevealed([vesna, mother], () => true, { [MADE]: TABLE })).toEqual([{ ...mother, of: TABLE }]);
  expect(unrevealed([vesna, mother], () => false, {})).toEqual([vesna, mother]);
});

test('an unanswered conflict gives way to the stage once the story moves on', () => {
  const { aino, efreet, kid, beat } = exampleTable();
  const id = beat(aino, efreet, kid, 2);
  expect(isLive(aino.state, aino.state.conflicts[id])).toBe(true);
  aino.act(tellLine('They run.'));
  const conflict = aino.state.conflicts[id];
  expect(isLive(aino.state, conflict)).toBe(false);
  expect(passagesOf(story(aino, conflict.session).moments)[0].text).toBe('Efreet beat Kid.');
});

test('the chronicle says once who made a character, and who they were in the draw', () => {
  const { aino, session } = exampleTable();
  const before = aino.log.standing.length;
  const take = (part, name) => aino.act(makeRole(session, aino.seat, sheetOfPart(part, { name, traits: [] }), part));
  take('the queen', 'The queen');
  take('the forger', 'Serif');
  aino.act(makeFromLine(session, aino.seat, 'Vesna: proud 3'));
  const lines = [...narrate(aino.log, tellerOf(fantasyTellings))].slice(before);
  expect(lines.flatMap(({ text }) => text ?? [])).toEqual([
    'Aino made The queen: queen 4.',
    'Aino made Serif: forger 4.',
    'Serif was the forger.',
    'Aino made Vesna: proud 3.',
  ]);
});

test.each(Object.keys(NAMES))('the name die gives every %s name before it repeats one', (flavour) => {
  const [names, taken, roll] = [NAMES[flavour].split(' '), [], seededRoll(1)];
  for (const _ of names) taken.push(rollName(flavour, taken, roll));
  expect(new Set(taken).size).toBe(30);
  expect(names).toContain(rollName(flavour, taken, roll));
});

test.each([
  [fantasy, 'fantasy', { name: 'old, and sly', value: 4 }],
  [d0, 'd0', { name: 'old, and sly', column: 'reserve', attributes: [{ says: 'why', text: 'war' }] }],
])('a whole sheet that was kept secret is revealed whole, as the GM’s', (rules, game, fields) => {
  const [gus] = seatPhones(rules, game, ['Gus']);
  const session = gus.act(startSession(gus.seat, []));
  const trait = { ...fields, removed: false };
  const sheet = { name: 'Vesna', traits: [trait] };
  const id = gus.act(reveal(rules, { kind: 'character', of: null, text: 'Vesna: old, and sly', sheet }));
  expect(gus.state.characters[id].traits.map(({ value }) => value)).toEqual([trait]);
  expect(isGms(gus.state, session, id)).toBe(true);
  expect(gus.state.moments[session]).toMatchObject([{ kind: 'reveal', who: [id] }]);
});

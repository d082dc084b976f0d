import { expect, test } from 'vitest';
import { claim } from '../../src/games/fantasy/conflict/offers.ts';
import { poolsOf, unrolledOf } from '../../src/games/fantasy/conflict/tally.ts';
import { setBonus, setListRules } from '../../src/games/fantasy/house.ts';
import { addEntry } from '../../src/games/fantasy/list/by-hand.ts';
import { dueBack } from '../../src/games/fantasy/list/due.ts';
import { verdictsFor } from '../../src/games/fantasy/opening/returning.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { undo } from '../../src/log/undo.ts';
import { writeHouseRule } from '../../src/table/playtest/house-rules.ts';
import { answerQuestion, setPlaytesting } from '../../src/table/playtest/poll.ts';
import { inheritAll } from '../../src/table/snapshot/packing.ts';
import { houseLines } from '../../src/ui/fantasy/words/house.ts';
import { questionsStep } from '../../src/ui/playtest/questions-step.ts';
import { exampleTable, roll } from '../fantasy/support.ts';
import { meet } from '../support/phones.ts';

const bonus = (name) => ({ from: 'bonus', name });

test('a rule keeps its place when it is reworded, and both wordings stand if two phones did so', () => {
  const { aino, ben } = exampleTable();
  for (const rule of ['No phones', 'Losers narrate']) aino.act(writeHouseRule(rule));
  meet(aino, ben);
  aino.act(writeHouseRule('Phones face down', 'No phones'));
  ben.act(writeHouseRule('Phones away', 'No phones'));
  meet(aino, ben);
  expect(ben.state.houseRules).toEqual(['Phones face down', 'Losers narrate', 'Phones away']);
  const struck = ben.act(writeHouseRule('', 'Losers narrate'));
  expect(ben.state.houseRules).toEqual(['Phones face down', 'Phones away']);
  ben.act(undo(struck));
  expect(ben.state.houseRules).toHaveLength(3);
  expect(ben.refused(writeHouseRule('  '))).toBe('empty');
});

test('a bonus is claimed once by each character, is not doubled, and keeps its dice when the rule changes', () => {
  const { aino, efreet, kid, open } = exampleTable();
  aino.act(setBonus('good description', 2));
  aino.act(setBonus('good', 1));
  const conflict = open(aino, efreet, kid);
  roll(aino, conflict, efreet, bonus('good description'), [6, 5]);
  roll(aino, conflict, efreet, bonus('good'), [4]);
  expect(aino.refused(claim(conflict, efreet, bonus('good')))).toBe('claimed');
  roll(aino, conflict, kid, { from: 'nothing' }, [1]);
  roll(aino, conflict, kid, bonus('good'), [2]);
  aino.act(setBonus('Good Description', 3));
  aino.act(setBonus('good', 0));
  expect(unrolledOf(aino.state.conflicts[conflict], efreet)).toBe(0);
  expect(poolsOf(aino.state.conflicts[conflict]).map(({ dice }) => dice.join(''))).toEqual(['654', '12']);
  expect(houseLines(aino.state)).toEqual(['Bonus claim, Good Description: 3 dice']);
  expect(aino.refused(claim(conflict, kid, bonus('good')))).toBe('no-such');
});

test('a bonus that was claimed on two phones counts once', () => {
  const { aino, ben, efreet, kid, open } = exampleTable();
  aino.act(setBonus('flair', 1));
  const conflict = open(aino, efreet, kid);
  meet(aino, ben);
  for (const phone of [aino, ben]) roll(phone, conflict, kid, bonus('flair'), [3]);
  meet(aino, ben);
  expect(poolsOf(ben.state.conflicts[conflict])[1].dice).toEqual([3]);
  expect(ben.notices).toEqual(['Kid claimed “flair” on two phones. It counts once.']);
});

test('the List gives the table’s own dice, and settings changed apart all hold', () => {
  const { aino, ben, efreet, kid, open } = exampleTable();
  aino.act(setListRules({ top: 5 }));
  ben.act(setListRules({ returning: 'all' }));
  meet(aino, ben);
  aino.act(addEntry(kid));
  const conflict = open(aino, efreet, kid);
  aino.act(claim(conflict, kid, { from: 'list', entry: aino.state.list[0].id }));
  expect(unrolledOf(aino.state.conflicts[conflict], kid)).toBe(5);
  expect(aino.state.listRules).toEqual({ top: 5, middle: 2, bottom: 1, returning: 'all' });
  expect(aino.act(setListRules({ top: 5 }))).toBeUndefined();
});

test.each([
  ['half', 1],
  ['half-up', 2],
  ['third', 1],
  ['all', 3],
  [0, 0],
  [2, 2],
  [9, 3],
])('of three people, %s brings back %i', (returning, back) => {
  const { aino, efreet, kid, spirit, session } = exampleTable();
  for (const character of [efreet, kid, spirit]) aino.act(addEntry(character));
  aino.act(setListRules({ returning }));
  expect(dueBack(aino.state, session)).toHaveLength(back);
  expect([...verdictsFor(aino.state, session).values()].filter((is) => is === 'returns')).toHaveLength(back);
});

test('an answer names no seat, and a change of mind replaces it', () => {
  const { aino, ben, session } = exampleTable();
  aino.act(answerQuestion(session, 0, 'again', 0));
  aino.act(answerQuestion(session, 0, 'again', 2));
  aino.act(answerQuestion(session, 1, 'again', 1));
  ben.act(answerQuestion(session, 0, 'again', 2));
  meet(aino, ben);
  expect(Object.values(ben.state.votes[session]).map(({ answer }) => answer)).toEqual([2, 1, 2]);
  expect(ben.log.standing.slice(-4).map(({ seat }) => seat)).toEqual([null, null, null, null]);
});

test('a fresh table inherits the house rules, and is handed none by a table that plays as written', () => {
  const { aino } = exampleTable();
  const handedOn = () => inheritAll(aino.state, fantasy).filter(({ type }) => type.startsWith('house.'));
  expect(handedOn()).toEqual([]);
  for (const action of [writeHouseRule('Losers narrate'), setBonus('flair', 2), setListRules({ bottom: 2 })])
    aino.act(action);
  const heir = exampleTable(2).aino;
  heir.act(handedOn);
  expect([...heir.state.houseRules, ...houseLines(heir.state)]).toEqual([
    'Losers narrate',
    'Bonus claim, flair: 2 dice',
    'The bottom entry of the List gives 2 dice',
  ]);
});

test('only a table that is playtesting is asked the questions, and a table founded from it is too', () => {
  const { aino, ben } = exampleTable();
  const isAsked = ({ state }) => questionsStep(() => null).applies(state);
  const carried = ({ state }) => fantasy.settings(state).some(({ type }) => type === 'playtest.set');
  expect([isAsked(ben), carried(ben)]).toEqual([false, false]);
  const on = aino.act(setPlaytesting(true));
  meet(aino, ben);
  expect([isAsked(ben), carried(ben)]).toEqual([true, true]);
  ben.act(undo(on));
  expect(isAsked(ben)).toBe(false);
});

import { expect, test } from 'vitest';
import { closeConflict } from '../../src/games/fantasy/conflict/closing.ts';
import { correctDie, enterDie } from '../../src/games/fantasy/conflict/dice.ts';
import { closesHere, sayDone, stillThinking } from '../../src/games/fantasy/conflict/done.ts';
import { addOpponent, claim } from '../../src/games/fantasy/conflict/offers.ts';
import { andRoll } from '../../src/games/fantasy/conflict/rolling.ts';
import { poolsOf } from '../../src/games/fantasy/conflict/tally.ts';
import { lastAction, undo } from '../../src/log/undo.ts';
import { nameOf } from '../../src/ui/context/names.ts';
import { meet } from '../support/phones.ts';
import { exampleTable, roll, sheet, theList, wish } from './support.ts';

/** The efreet leads the kid and the spirit. */
function underWay() {
  const table = exampleTable();
  const { phones, aino, ben, efreet, kid, spirit } = table;
  const id = table.open(aino, efreet, [kid, spirit]);
  meet(...phones);
  const genie = roll(aino, id, efreet, wish(aino, efreet, 'genie'), [6, 4, 3, 3, 2]);
  roll(ben, id, kid, wish(ben, kid, 'naive'), [3, 2, 1]);
  meet(...phones);
  const thinking = ({ state }) => stillThinking(state, state.conflicts[id]).map((one) => nameOf(state, one));
  const closers = () => phones.filter(({ log, state, device }) => closesHere(log, state.conflicts[id], device));
  const allDone = () => {
    for (const [at, character] of [efreet, kid, spirit].entries()) phones[at].act(sayDone(id, [character]));
    meet(...phones);
  };
  return { ...table, id, genie, thinking, closers, allDone };
}

test('a new claim makes its maker and its opponents think again, and no ally', () => {
  const { phones, aino, ben, cleo, efreet, kid, spirit, id, thinking } = underWay();
  aino.act(sayDone(id, [efreet]));
  ben.act(sayDone(id, [kid]));
  meet(...phones);
  expect(thinking(cleo)).toEqual(['Spirit']);
  roll(cleo, id, spirit, wish(cleo, spirit, 'mute'), [1, 1, 1, 1]);
  expect(thinking(cleo)).toEqual(['Efreet', 'Spirit']);
});

test('being done does not cover a claim that was made apart, even an earlier one', () => {
  const { phones, aino, ben, efreet, kid, id, thinking, closers } = underWay();
  roll(aino, id, efreet, wish(aino, efreet, 'entrapped'), [6, 6, 6]);
  ben.act(sayDone(id, [kid]));
  meet(...phones);
  expect([thinking(aino), closers()]).toEqual([['Efreet', 'Kid', 'Spirit'], []]);
});

test('when all say so at once, one phone closes it', () => {
  const { phones, id, closers, allDone } = underWay();
  allDone();
  expect(closers()).toHaveLength(1);
  closers()[0].act(closeConflict(id));
  meet(...phones);
  expect(closers()).toEqual([]);
  expect(phones.map(theList)).toEqual(Array(3).fill(['Kid', 'Spirit']));
});

test('it stays open after its close is undone or a die is corrected, until someone plays on', () => {
  const { phones, aino, ben, efreet, kid, spirit, id, genie, closers, allDone } = underWay();
  allDone();
  const closed = closers()[0].act(closeConflict(id));
  meet(...phones);
  ben.act(undo(closed));
  meet(...phones);
  expect(closers()).toEqual([]);
  aino.act(correctDie(id, genie, 0, 1));
  meet(...phones);
  expect(closers()).toEqual([]);
  roll(ben, id, kid, { from: 'loose', count: 1 }, [6]);
  ben.act(sayDone(id, [kid, efreet, spirit]));
  expect(closers()).toEqual([ben]);
});

test('undoing "I’m done" takes along the close that followed it', () => {
  const { phones, aino, cleo, id, thinking, allDone } = underWay();
  allDone();
  cleo.act(closeConflict(id));
  meet(...phones);
  aino.act(undo(lastAction(aino.log, aino.device, id).id));
  expect([aino.state.conflicts[id].outcome, thinking(aino)]).toEqual([null, ['Efreet']]);
});

test('nobody waits for someone with nothing left, once their dice are in', () => {
  const { aino, open } = exampleTable();
  const [ant, bee] = [sheet(aino, 'Ant', { small: 1 }), sheet(aino, 'Bee', { busy: 1 })];
  const id = open(aino, ant, bee);
  const closes = () => closesHere(aino.log, aino.state.conflicts[id], aino.device);
  roll(aino, id, ant, wish(aino, ant, 'small'), [1]);
  roll(aino, id, ant, wish(aino, bee, 'busy'), [2]);
  roll(aino, id, bee, wish(aino, bee, 'busy'), [3]);
  expect(stillThinking(aino.state, aino.state.conflicts[id])).toEqual([bee]);
  const last = aino.act(claim(id, bee, wish(aino, ant, 'small')));
  expect(closes()).toBe(false);
  aino.act(enterDie(id, last, 4));
  expect(closes()).toBe(true);
});

test('a claim that rolls itself is one step, with as many dice as doubling gives', () => {
  const { aino, efreet, kid, open } = exampleTable();
  const id = open(aino, efreet, kid);
  const counts = () => poolsOf(aino.state.conflicts[id]).map(({ dice }) => dice.length);
  aino.act(andRoll(claim(id, kid, { from: 'nothing' })));
  const genie = aino.act(andRoll(claim(id, efreet, wish(aino, efreet, 'genie'))));
  aino.act(andRoll(addOpponent(id, 0, 2, 'the tide')));
  expect(counts()).toEqual([10, 1, 4]);
  expect(nameOf(aino.state, aino.state.conflicts[id].members[2].character)).toBe('the tide');
  aino.act(undo(genie));
  expect(counts()).toEqual([0, 1, 4]);
});

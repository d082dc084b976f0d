import { expect, test } from 'vitest';
import { answer, nameLoser } from '../../src/games/fantasy/conflict/answers.ts';
import { closeConflict, recordResult } from '../../src/games/fantasy/conflict/closing.ts';
import { correctDie, enterDie, rollTheRest } from '../../src/games/fantasy/conflict/dice.ts';
import { suggest } from '../../src/games/fantasy/conflict/dividing.ts';
import { joinConflict } from '../../src/games/fantasy/conflict/members.ts';
import { addOpponent, claim } from '../../src/games/fantasy/conflict/offers.ts';
import { divide } from '../../src/games/fantasy/conflict/spending.ts';
import { diceOf, unrolledOf } from '../../src/games/fantasy/conflict/tally.ts';
import { adjustHarm, harmOf, isOut } from '../../src/games/fantasy/harm.ts';
import { setOptions } from '../../src/games/fantasy/options.ts';
import { undo } from '../../src/log/undo.ts';
import { endSession, markPresent, startSession } from '../../src/table/sessions.ts';
import { format } from '../../src/words/t.ts';
import { close, exampleTable, remaining, reopen, roll, theList, traitOf, wish } from './support.ts';

test('the designer’s worked example', () => {
  const { aino, efreet, kid, spirit, open } = exampleTable();
  const conflict = open(aino, efreet, kid);
  roll(aino, conflict, efreet, wish(aino, efreet, 'genie'), [6, 4, 3, 3, 2]);
  roll(aino, conflict, kid, wish(aino, efreet, 'entrapped'), [3, 2, 1]);
  expect(remaining(aino, conflict)).toEqual({ Efreet: [6, 4, 3], Kid: [1] });
  aino.act(joinConflict(conflict, spirit, 1));
  roll(aino, conflict, spirit, wish(aino, spirit, 'protect the kid'), [4, 3, 3, 2, 2, 1]);
  expect(remaining(aino, conflict)).toEqual({ Efreet: [6], Kid: [1], Spirit: [2, 1] });
  roll(aino, conflict, efreet, wish(aino, kid, 'naive'), [5, 4, 2]);
  expect(remaining(aino, conflict)).toEqual({ Efreet: [6, 5, 4], Kid: [1], Spirit: [1] });
  close(aino, conflict);
  expect(theList(aino)).toEqual(['Kid', 'Spirit']);
  aino.act(divide(conflict, efreet, kid, 1));
  aino.act(divide(conflict, efreet, spirit, 2));
  expect(aino.refused(divide(conflict, efreet, kid, 4))).toBe('overspent');
  expect(theList(aino)).toEqual(['Spirit', 'Kid']);
});

test('a trait gives dice to a side once, to each side, unless the GM overrules', () => {
  const { aino, efreet, kid, spirit, open } = exampleTable();
  const conflict = open(aino, efreet, [kid, spirit]);
  const entrapped = wish(aino, efreet, 'entrapped');
  aino.act(claim(conflict, kid, entrapped));
  expect(aino.refused(claim(conflict, spirit, entrapped))).toBe('claimed');
  expect(aino.refused(claim(conflict, spirit, wish(aino, kid, 'naive')))).toBe('not-opponent');
  aino.act(claim(conflict, efreet, entrapped));
  aino.act(claim(conflict, spirit, entrapped, true));
  expect([efreet, kid, spirit].map((id) => unrolledOf(aino.state.conflicts[conflict], id))).toEqual([3, 3, 3]);
  expect(aino.notices).toEqual([]);
});

test('the claimant’s harm bars a claim, and the owner’s does not', () => {
  const { aino, efreet, kid, session, open } = exampleTable();
  aino.act(adjustHarm(session, kid, 3));
  const conflict = open(aino, efreet, kid);
  expect(aino.refused(claim(conflict, kid, wish(aino, kid, 'naive')))).toBe('hurt');
  expect(aino.refused(claim(conflict, kid, wish(aino, efreet, 'entrapped')))).toBe('hurt');
  expect(aino.refused(claim(conflict, kid, wish(aino, kid, 'street kid', 'half')))).toBeUndefined();
  expect(aino.refused(claim(conflict, efreet, wish(aino, kid, 'naive')))).toBeUndefined();
});

test('a side with nothing doubles the others’ trait dice once, and not their List dice', () => {
  const { aino, efreet, kid, spirit, open, beat } = exampleTable();
  beat(aino, kid, efreet);
  const conflict = open(aino, efreet, kid, spirit);
  const unrolled = (id) => unrolledOf(aino.state.conflicts[conflict], id);
  roll(aino, conflict, efreet, wish(aino, efreet, 'genie', 'half'), [6, 6]);
  roll(aino, conflict, efreet, { from: 'list', entry: aino.state.list[0].id }, [1, 1, 1]);
  const declared = aino.act(claim(conflict, kid, { from: 'nothing' }));
  expect([unrolled(efreet), unrolled(kid)]).toEqual([2, 1]);
  expect(aino.refused(claim(conflict, kid, wish(aino, kid, 'naive')))).toBe('has-nothing');
  expect(aino.refused(claim(conflict, efreet, { from: 'nothing' }))).toBe('has-traits');
  const second = aino.act(claim(conflict, spirit, { from: 'nothing' }));
  expect([unrolled(efreet), unrolled(spirit)]).toEqual([2, 1]);
  aino.act(undo(declared));
  aino.act(undo(second));
  expect(unrolled(efreet)).toBe(0);
});

test('crossing off passes over the absent, and is once a conflict', () => {
  const { aino, cleo, efreet, kid, spirit, session, open, beat } = exampleTable();
  for (const loser of [spirit, kid, kid]) beat(aino, efreet, loser);
  aino.act(markPresent(session, cleo.seat, false));
  const conflict = open(aino, efreet, kid);
  aino.act(claim(conflict, kid, { from: 'list', entry: aino.state.list[1].id }));
  expect(unrolledOf(aino.state.conflicts[conflict], kid)).toBe(3);
  expect(aino.refused(claim(conflict, kid, { from: 'list', entry: 'all' }))).toBe('claimed');
  expect(theList(aino)).toEqual(['Spirit', '(Kid)', 'Kid']);
});

test('tapped and rolled dice mix, and a 7 changes nothing', () => {
  const { aino, efreet, kid, open } = exampleTable();
  const conflict = open(aino, efreet, kid);
  const genie = roll(aino, conflict, efreet, wish(aino, efreet, 'genie'), [6, 4]);
  expect(format(aino.engine.act(enterDie(conflict, genie, 7)).reason)).toBe('A d6 shows 1 to 6.');
  aino.act(rollTheRest(conflict, genie));
  expect(diceOf(aino.state.conflicts[conflict], efreet).map(({ rolled }) => rolled)).toEqual([
    false,
    false,
    true,
    true,
    true,
  ]);
  expect(aino.refused(enterDie(conflict, genie, 1))).toBe('full');
});

test('refusing harms, harm can put a character out, and it ends with the session', () => {
  const { aino, efreet, kid, session, beat } = exampleTable();
  aino.act(answer(beat(aino, efreet, kid, 3), efreet, kid, 'harm'));
  expect([harmOf(aino.state, session, kid), isOut(aino.state, session, kid)]).toEqual([3, false]);
  aino.act(answer(beat(aino, efreet, kid, 1), efreet, kid, 'harm'));
  expect(isOut(aino.state, session, kid)).toBe(true);
  aino.act(endSession(session));
  expect(harmOf(aino.state, aino.act(startSession(null, [])), kid)).toBe(0);
  expect(theList(aino)).toEqual(['Kid', 'Kid']);
});

test.each([
  ['accept', 5],
  ['harm', 3],
])('a suggested change of trait, answered with %s, leaves it at %i', (reply, value) => {
  const { aino, efreet, kid, beat } = exampleTable();
  const conflict = beat(aino, efreet, kid);
  aino.act(
    suggest(conflict, efreet, kid, '', {
      trait: traitOf(aino, kid, 'naive').id,
      name: 'naive',
      value: 5,
      removed: false,
    }),
  );
  aino.act(answer(conflict, efreet, kid, reply));
  expect(traitOf(aino, kid, 'naive').value.value).toBe(value);
  expect(aino.notices).toEqual([]);
});

test('a loser makes no suggestion', () => {
  const { aino, efreet, kid, beat } = exampleTable();
  expect(aino.refused(suggest(beat(aino, efreet, kid), kid, efreet, 'Yield', null))).toBe('not-beaten');
});

test('a nameless loser goes on the List only when named', () => {
  const { aino, kid, open } = exampleTable();
  const conflict = open(aino, kid);
  expect(aino.refused(closeConflict(conflict))).toBe('one-side');
  const opponent = aino.act(addOpponent(conflict, 1, 4));
  expect(unrolledOf(aino.state.conflicts[conflict], opponent)).toBe(4);
  aino.act(recordResult(conflict, [{ character: kid, successes: 1 }]));
  expect(theList(aino)).toEqual([]);
  aino.act(nameLoser(conflict, opponent, 'Toll-keeper'));
  expect(theList(aino)).toEqual(['Toll-keeper']);
});

test('a correction after the close keeps the outcome, and reopening takes it all back', () => {
  const { aino, efreet, kid, session, open } = exampleTable();
  const conflict = open(aino, efreet, kid);
  const genie = roll(aino, conflict, efreet, wish(aino, efreet, 'genie', 'half'), [6, 1]);
  roll(aino, conflict, kid, wish(aino, kid, 'naive', 'half'), [5]);
  close(aino, conflict);
  aino.act(answer(conflict, efreet, kid, 'harm'));
  aino.act(correctDie(conflict, genie, 0, 2));
  expect([theList(aino), harmOf(aino.state, session, kid), aino.notices]).toEqual([['Kid'], 1, []]);
  aino.act(reopen(conflict));
  expect([theList(aino), harmOf(aino.state, session, kid)]).toEqual([[], 0]);
  close(aino, conflict);
  expect(theList(aino)).toEqual(['Efreet']);
});

test('a conflict whose entry has been spent cannot be reopened under it', () => {
  const { aino, efreet, kid, open, beat } = exampleTable();
  const first = beat(aino, efreet, kid);
  aino.act(claim(open(aino, efreet, kid), kid, { from: 'list', entry: 'all' }));
  expect(aino.refused(reopen(first))).toBe('depended-on');
});

test('changing an option never rewrites the past', () => {
  const { aino, efreet, kid, spirit, open, beat } = exampleTable();
  const earlier = beat(aino, efreet, kid);
  const conflict = open(aino, efreet, spirit);
  aino.act(claim(conflict, efreet, wish(aino, efreet, 'genie', 'half')));
  aino.act(setOptions({ condition: 'harmed', rounding: 'up' }));
  aino.act(claim(conflict, spirit, wish(aino, spirit, 'unseen', 'half')));
  expect([efreet, spirit].map((id) => unrolledOf(aino.state.conflicts[conflict], id))).toEqual([2, 3]);
  aino.act(answer(earlier, efreet, kid, 'accept'));
  const later = beat(aino, efreet, spirit);
  beat(aino, kid, efreet);
  expect(theList(aino)).toEqual(['Kid']);
  aino.act(answer(later, efreet, spirit, 'harm'));
  expect(theList(aino)).toEqual(['Kid', 'Spirit']);
});

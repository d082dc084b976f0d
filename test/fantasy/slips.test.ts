import { expect, test } from 'vitest';
import { leftOpen } from '../../src/games/fantasy/cast.ts';
import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { recordResult } from '../../src/games/fantasy/conflict/closing.ts';
import { correctDie, takeBackDie } from '../../src/games/fantasy/conflict/dice.ts';
import { claim } from '../../src/games/fantasy/conflict/offers.ts';
import { poolsWith } from '../../src/games/fantasy/conflict/tally.ts';
import { adjustHarm, harmOf } from '../../src/games/fantasy/harm.ts';
import { setOptions } from '../../src/games/fantasy/options.ts';
import { compare } from '../../src/games/fantasy/rules/pools.ts';
import { Merged } from '../../src/log/directives.ts';
import { pastActionsOf, redo, runsOf } from '../../src/log/history.ts';
import { dismiss } from '../../src/log/notices.ts';
import { takesMore, undo } from '../../src/log/undo.ts';
import { endSession } from '../../src/table/sessions.ts';
import { example } from '../../src/ui/fantasy/tour/example.ts';
import { verdictText } from '../../src/ui/fantasy/words/conflict.ts';
import { format } from '../../src/words/t.ts';
import { meet } from '../support/phones.ts';
import { close, exampleTable, remaining, reopen, roll, sheet, theList, wish } from './support.ts';

const loose = (count) => ({ from: 'loose', count });

test('an acceptance stays while the entry that it earned is spent, and the refusal says whose claim it is', () => {
  const { aino, efreet, kid, open, beat } = exampleTable();
  aino.act(setOptions({ condition: 'accepts' }));
  const first = beat(aino, efreet, kid);
  const accepted = aino.act(answer(first, efreet, kid, 'accept'));
  const spent = aino.act(claim(open(aino, kid, efreet), kid, { from: 'list', entry: 'all' }));
  expect(aino.refused(undo(accepted))).toBe('depended-on');
  expect(format(aino.engine.act(reopen(first)).reason)).toMatch(/^Kid has spent .* “Kid against Efreet”/);
  for (const step of [spent, accepted]) aino.act(undo(step));
  expect([theList(aino), aino.notices]).toEqual([[], []]);
});

test('healing a harm that is then taken back does not swallow the next', () => {
  const { aino, efreet, kid, session, beat } = exampleTable();
  const first = beat(aino, efreet, kid, 2);
  const harmed = aino.act(answer(first, efreet, kid, 'harm'));
  aino.act(adjustHarm(session, kid, -2));
  aino.act(undo(harmed));
  aino.act(answer(first, efreet, kid, 'accept'));
  aino.act(answer(beat(aino, efreet, kid, 2), efreet, kid, 'harm'));
  expect(harmOf(aino.state, session, kid)).toBe(2);
});

test('Back takes a corrected die away', () => {
  const { aino, efreet, kid, open } = exampleTable();
  const conflict = open(aino, efreet, kid);
  const claimed = roll(aino, conflict, efreet, loose(3), [6, 1]);
  for (const face of [4, 5]) aino.act(correctDie(conflict, claimed, 1, face));
  aino.act(takeBackDie(conflict, claimed));
  expect(remaining(aino, conflict).Efreet).toEqual([6]);
});

test('a claim that was undone and made again cannot be redone on top', () => {
  const { aino, efreet, kid, open } = exampleTable();
  const genie = claim(open(aino, efreet, kid), efreet, wish(aino, efreet, 'genie'));
  const first = aino.act(genie);
  aino.act(undo(first));
  aino.act(genie);
  expect(aino.refused(redo(first))).toBe('overtaken');
});

test('an undo that would take another person’s dice is shown first, and a claim’s dice are one line', () => {
  const { aino, ben, efreet, kid, open } = exampleTable();
  const conflict = open(aino, efreet, kid);
  expect(takesMore(aino.log, conflict)).toBe(false);
  meet(aino, ben);
  const claimed = roll(ben, conflict, kid, loose(3), [6, 1, 2]);
  meet(aino, ben);
  expect(takesMore(aino.log, conflict)).toBe(true);
  const runs = runsOf(aino.log, pastActionsOf(aino.log), () => false);
  expect([...runs].map(([head, run]) => [head.first.id, run.length])).toEqual([[claimed, 3]]);
});

test('a dismissed notice stays away when its character is merged', () => {
  const { aino, ben, efreet, kid, open } = exampleTable();
  const conflict = open(aino, efreet, kid);
  meet(aino, ben);
  roll(ben, conflict, kid, loose(1), [6]);
  close(aino, conflict);
  meet(aino, ben);
  expect(aino.notices).toHaveLength(1);
  aino.act(dismiss(Object.keys(aino.state.notices)[0]));
  const into = sheet(aino, 'Kid', {});
  aino.act(() => [Merged.create({ from: kid, into })]);
  expect(aino.notices).toEqual([]);
});

test('a conflict that is closed again keeps its turn on the List, on two phones at once too', () => {
  const { aino, ben, efreet, kid, spirit, beat } = exampleTable();
  const first = beat(aino, efreet, kid);
  beat(aino, efreet, spirit);
  aino.act(reopen(first));
  meet(aino, ben);
  for (const phone of [aino, ben]) phone.act(recordResult(first, [{ character: efreet, successes: 2 }]));
  meet(aino, ben);
  expect([theList(aino), theList(ben), aino.notices]).toEqual([['Kid', 'Spirit'], ['Kid', 'Spirit'], []]);
});

test('with three sides, a correction that leaves the leader alone still reads differently', () => {
  const { aino, efreet, kid, spirit, open } = exampleTable();
  const id = open(aino, efreet, kid, spirit);
  roll(aino, id, efreet, loose(2), [6, 6]);
  const claim = roll(aino, id, kid, loose(2), [2, 1]);
  roll(aino, id, spirit, loose(2), [4, 3]);
  close(aino, id);
  const conflict = aino.state.conflicts[id];
  const told = (face) => verdictText(aino.state, conflict, compare(poolsWith(conflict, { claim, at: 0, face })));
  expect(told(2)).toContain('Spirit beats Kid by 2');
  expect(told(5)).toContain('Kid beats Spirit by 1');
});

test('a conflict that is open in an ended session still waits', () => {
  const { aino, efreet, kid, session, beat } = exampleTable();
  const id = beat(aino, efreet, kid);
  aino.act(endSession(session));
  expect(leftOpen(aino.state)).toEqual([]);
  aino.act(reopen(id));
  expect(leftOpen(aino.state)).toMatchObject([{ id }]);
});

test('after a stalemate the tour says that nobody is on the List', () => {
  const { aino, efreet, kid, open } = exampleTable();
  close(aino, open(aino, efreet, kid));
  expect(example.hint(aino.state).say).toMatch(/nobody goes on the List/);
});

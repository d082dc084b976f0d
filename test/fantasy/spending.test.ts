import { expect, test } from 'vitest';
import { hasUnspent } from '../../src/games/fantasy/cast.ts';
import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { recordResult } from '../../src/games/fantasy/conflict/closing.ts';
import { addOpponent, claim } from '../../src/games/fantasy/conflict/offers.ts';
import { divide } from '../../src/games/fantasy/conflict/spending.ts';
import { shareOf } from '../../src/games/fantasy/conflict/state.ts';
import { limitTexts } from '../../src/ui/fantasy/words/stakes.ts';
import { close, exampleTable, roll, sheet, wish } from './support.ts';

function winByFive(losers) {
  const { aino, efreet, open } = exampleTable();
  const targets = losers.map((name) => sheet(aino, name, { bold: 6 }));
  const id = open(aino, efreet, targets);
  aino.act(recordResult(id, [{ character: efreet, successes: 5 }]));
  const tap = (at, successes) => {
    aino.refused(divide(id, efreet, targets[at], successes));
    return targets.map((target) => shareOf(aino.state.conflicts[id].outcome, efreet, target)?.successes ?? 0);
  };
  return { aino, id, efreet, targets, tap };
}

test('five successes go on two losers in one tap, can be moved, and need not all be spent', () => {
  const { aino, id, efreet, targets, tap } = winByFive(['A', 'B']);
  expect([tap(0, 3), tap(0, 4), tap(0, 2)]).toEqual([
    [3, 2],
    [4, 1],
    [2, 1],
  ]);
  expect(hasUnspent(aino.state.conflicts[id])).toBe(true);
  aino.act(answer(id, efreet, targets[0], 'harm'));
  expect(tap(1, 4)).toEqual([2, 1]);
  expect(tap(1, 3)).toEqual([2, 3]);
});

test('and on three in two', () => {
  const { tap } = winByFive(['A', 'B', 'C']);
  expect(tap(0, 2)).toEqual([2, 0, 0]);
  expect(tap(1, 2)).toEqual([2, 2, 1]);
});

test('with three sides it says why a success cannot go to one', () => {
  const { aino, efreet, kid, spirit, open } = exampleTable();
  const id = open(aino, efreet, kid, spirit);
  const dice = { [efreet]: [6, 3], [kid]: [2, 1], [spirit]: [5, 4] };
  for (const [character, faces] of Object.entries(dice)) roll(aino, id, character, { from: 'loose', count: 2 }, faces);
  close(aino, id);
  const conflict = aino.state.conflicts[id];
  expect(limitTexts(aino.state, conflict, conflict.outcome)).toEqual([
    'Only 1 of Efreet’s dice beats Spirit, so no more can go there.',
    'None of Spirit’s dice beats Efreet, so no success can go there.',
  ]);
});

test('a nameless opponent’s pool is no flaw', () => {
  const { aino, kid, open } = exampleTable();
  const id = open(aino, kid);
  const opponent = aino.act(addOpponent(id, 1, 4));
  expect(aino.refused(claim(id, kid, wish(aino, opponent, 'opposition')))).toBe('no-such');
});

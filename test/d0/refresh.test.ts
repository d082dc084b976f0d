import { expect, test } from 'vitest';
import { frameOf } from '../../src/games/d0/clock.ts';
import { endFrames, rest } from '../../src/games/d0/frames.ts';
import { MODELS } from '../../src/games/d0/models.ts';
import { chooseModel, columnOf, removeColumn, setColumn, setIncome } from '../../src/games/d0/options.ts';
import { buyAtRandom, buyCheapest, buyTrait, waysToBuy } from '../../src/games/d0/points.ts';
import { enterRoll, rollOwed, tellRolls } from '../../src/games/d0/rolls.ts';
import { enterCost, rollCosts, stakePoints } from '../../src/games/d0/stakes.ts';
import { returnText } from '../../src/ui/d0/phrases.ts';
import { example, rolling, sheet, spend, spent, trait } from './support.ts';

const ALL = ['Trickshot', 'Steady Hand', 'Professional Soldier', 'Grudge'];

function allSpent(model) {
  const { st, gunman } = example(model);
  spend(st, gunman, ...ALL);
  return {
    st,
    gunman,
    id: (name) => trait(st, gunman, name).id,
    status: (name) => returnText(st.state, trait(st, gunman, name)),
    points: () => sheet(st, gunman).points,
  };
}

test('direct: a trait bid in frame 1 can be bid again in frame 1 + R', () => {
  const { st, gunman, status } = allSpent('direct');
  expect(status('Professional Soldier')).toBe('back in 3 frames');
  const backIn = {};
  while (spent(st, gunman).length > 0) {
    st.act(endFrames());
    for (const name of ALL) if (status(name) === '') backIn[name] ??= frameOf(st.state, st.log.table);
  }
  expect(backIn).toEqual({ Trickshot: 3, 'Steady Hand': 3, 'Professional Soldier': 4, Grudge: 11 });
});

test.each(MODELS)('%s: several frames at once come to the same as one at a time', (model) => {
  const [once, singly] = [allSpent(model), allSpent(model)];
  once.st.act(endFrames(4));
  for (let frame = 0; frame < 4; frame++) singly.st.act(endFrames());
  expect(once.st.state.characters).toEqual(singly.st.state.characters);
});

test('approximate: typed rolls must be under the number, and 00 is 100', () => {
  const { st, gunman, id, status } = allSpent('approximate');
  expect(st.refused(rollOwed(gunman))).toBe('not-owed');
  st.act(endFrames(3));
  for (const bad of [101, 1.5, Number.NaN]) expect(st.refused(enterRoll(gunman, id('Trickshot'), bad))).toBe('invalid');
  st.act(enterRoll(gunman, id('Trickshot'), 51));
  st.act(enterRoll(gunman, id('Trickshot'), 0));
  expect(status('Trickshot')).toBe('1 roll owed');
  st.act(enterRoll(gunman, id('Trickshot'), 50));
  expect(status('Trickshot')).toBe('');

  st.act(tellRolls(gunman, true, id('Grudge')));
  st.act(tellRolls(gunman, false));
  expect(spent(st, gunman)).toEqual(['Steady Hand', 'Professional Soldier']);
  expect(status('Professional Soldier')).toBe('d100 under 34');
});

test('approximate: roll all stops rolling for a trait once it is back', () => {
  const { st, gunman } = allSpent('approximate');
  st.act(endFrames(2));
  st.act(rolling(rollOwed(gunman), 50, 99, 3, 34, 34, 11, 11));
  expect(spent(st, gunman)).toEqual(['Professional Soldier', 'Grudge']);
  expect(st.refused(rollOwed(gunman))).toBe('not-owed');
});

test('exact: points are saved, and a trait costs its column’s rate', () => {
  const { st, gunman, id, points } = allSpent('exact');
  st.act(endFrames(2));
  expect(st.refused(buyTrait(gunman, id('Grudge')))).toBe('points');
  st.act(endFrames());
  st.act(buyTrait(gunman, id('Grudge')));
  expect([points(), st.refused(buyTrait(gunman, id('Grudge')))]).toEqual([2, 'not-spent']);
});

test('inexact: R buys the trait that a dN shows, and 2R a chosen one', () => {
  const { st, gunman, id, points } = allSpent('inexact');
  st.act(endFrames(2));
  expect(st.refused(buyAtRandom(gunman, 'primary', 3))).toBe('invalid');
  st.act(rolling(buyAtRandom(gunman, 'primary'), 2));
  st.act(buyTrait(gunman, id('Professional Soldier')));
  expect([spent(st, gunman), points()]).toEqual([['Trickshot', 'Grudge'], 0]);
});

test('inexact: no d1 is offered, and no dearer way to the same trait', () => {
  const { st, gunman, id, points } = allSpent('inexact');
  const ways = (column) => waysToBuy(st.state, sheet(st, gunman), columnOf(st.state, column));
  expect([ways('primary'), ways('secondary')]).toEqual([
    { chosen: 4, random: 2 },
    { chosen: 3, random: null },
  ]);
  st.act(endFrames());
  st.act(buyCheapest(gunman, id('Professional Soldier')));
  expect(points()).toBe(1);
  st.act(setColumn({ name: 'Primary', rate: 2, numbers: { chosen: 1 } }, 'primary'));
  expect(ways('primary')).toEqual({ chosen: 1, random: null });
  expect(st.refused(setColumn({ name: 'Primary', rate: 2, numbers: { die: 1 } }, 'primary'))).toBe('invalid');
});

test('blind: all bids come before any roll, an equal bid wins, and the points go either way', () => {
  const { st, gunman, id, points } = allSpent('blind');
  st.act(endFrames(2));
  expect(st.refused(stakePoints(gunman, { [id('Grudge')]: 9 }))).toBe('points');
  st.act(stakePoints(gunman, { [id('Trickshot')]: 2, [id('Grudge')]: 3 }));
  const more = stakePoints(gunman, { [id('Steady Hand')]: 1 });
  expect([points(), st.refused(more)]).toEqual([3, 'unrolled']);

  const [first] = sheet(st, gunman).stakes;
  expect(st.refused(enterCost(gunman, first.id, 5))).toBe('invalid');
  st.act(enterCost(gunman, first.id, 2));
  st.act(rolling(rollCosts(gunman), 4));
  expect([spent(st, gunman), points(), st.refused(more)]).toEqual([ALL.slice(1), 3, 'staked']);
  st.act(endFrames());
  expect(st.refused(more)).toBeUndefined();
});

test('switching models keeps what is spent, its timer, points and owed rolls', () => {
  const { st, gunman, id, status, points } = allSpent('exact');
  st.act(endFrames());
  st.act(chooseModel('approximate'));
  st.act(endFrames());
  st.act(chooseModel('direct'));
  expect([spent(st, gunman), points()]).toEqual([ALL, 4]);
  st.act(tellRolls(gunman, false));
  expect([status('Trickshot'), status('Grudge')]).toEqual(['back next frame', 'back in 8 frames']);
  st.act(endFrames());
  expect(spent(st, gunman)).toEqual(['Grudge']);

  st.act(chooseModel('exact'));
  st.act(setIncome(6));
  st.act(endFrames());
  st.act(buyTrait(gunman, id('Grudge')));
  expect([spent(st, gunman), points()]).toEqual([[], 0]);
});

test('columns can be changed, added and removed with no trait lost, and a rest returns everything', () => {
  const { st, gunman, status } = allSpent('exact');
  st.act(setColumn({ name: 'Core', rate: 4, numbers: { cost: 1 } }, 'primary'));
  expect(status('Trickshot')).toBe('1 point');
  expect(st.refused(setColumn({ name: 'core', rate: 4, numbers: {} }))).toBe('same-name');
  expect(st.refused(setColumn({ name: 'Fate', rate: 0, numbers: {} }))).toBe('invalid');
  st.act(setColumn({ name: 'Fate', rate: 20, numbers: {} }));
  st.act(removeColumn('secondary'));
  expect(columnOf(st.state, trait(st, gunman, 'Professional Soldier').value.column).name).toBe('Core');
  st.act(rest());
  expect(spent(st, gunman)).toEqual([]);
});

import { expect, test } from 'vitest';
import { announce } from '../../src/games/d0/announce.ts';
import { endFrames } from '../../src/games/d0/frames.ts';
import { chooseModel, setIncome } from '../../src/games/d0/options.ts';
import { readPlay } from '../../src/games/d0/playtest/played.ts';
import { FRAMES, sheetsToTry, simulate } from '../../src/games/d0/playtest/what-if.ts';
import { buyTrait } from '../../src/games/d0/points.ts';
import { rollOwed } from '../../src/games/d0/rolls.ts';
import { traitOf } from '../../src/games/d0/sheet.ts';
import { rollCosts, stakePoints } from '../../src/games/d0/stakes.ts';
import { undo } from '../../src/log/undo.ts';
import { startSession } from '../../src/table/sessions.ts';
import { readD0 } from '../../src/ui/d0/playtest/reading.ts';
import { bid, example, make, rolling, spend, trait } from '../d0/support.ts';
import { meet } from '../support/phones.ts';
import { finished, reportOf } from './support.ts';

/** Every trait has rate 2. Beside each frame: the traits that each could bid in it, worked out from the rules. */
function smallTable() {
  const { st, aino, phones } = example();
  st.act(
    startSession(
      st.seat,
      phones.map(({ seat }) => seat),
    ),
  );
  const [a, b, c] = [
    make(st, 'Ash', aino.seat, 'Sharp ++, Quick'),
    make(st, 'Brute', null, 'Big +'),
    make(st, 'Cur', null, 'Mean'),
  ];
  const contest = (own, rival, theirs) => st.act(announce(bid(st, bid(st, null, a, own), rival, theirs), a));
  const onTwoPhones = (action) => {
    meet(st, aino);
    for (const phone of [st, aino]) phone.act(action());
    meet(st, aino);
  };
  contest('Sharp', b, 'Big'); // by 1
  st.act(endFrames()); // Ash 2 of 2, Brute 1 of 1
  spend(st, a, 'Quick');
  st.act(undo(st.act(endFrames())));
  st.act(endFrames()); // 1 of 2, 0 of 1
  contest('Sharp', b, 'Big'); // by 1, and Brute's best again
  onTwoPhones(endFrames); // 1 of 2, 1 of 1

  st.act(chooseModel('exact'));
  contest('Quick', c, 'Mean'); // a tie
  st.act(endFrames()); // 1 of 2, 0 of 1, Cur 1 of 1
  onTwoPhones(() => buyTrait(a, trait(st, a, 'Sharp').id));
  spend(st, a, 'Sharp');
  st.act(endFrames()); // 1 of 2, 0 of 1, 0 of 1

  st.act(chooseModel('approximate'));
  st.act(endFrames()); // nothing, for all three
  onTwoPhones(() => rolling(rollOwed(a), 90, 90));

  st.act(chooseModel('blind'));
  st.act(endFrames()); // the same
  st.act(stakePoints(b, { [trait(st, b, 'Big').id]: 3 }));
  st.act(rolling(rollCosts(b), 1));
  return { st, a, b };
}

const byModel = (...texts) => texts.map((text, at) => `${['Wait', 'Exact', 'Roll', 'Blind auction'][at]}: ${text}`);
const report = reportOf(readD0, smallTable().st);

test.each([
  [
    'Are traits scarce?',
    'In an average frame a character could bid 0.5 of 1.4 traits, and had nothing to bid in 10 of 18 frames.',
    {
      'Traits available, over all frames': byModel('6 of 9', '3 of 8', '0 of 4', '0 of 4'),
      'Frames with nothing to bid': byModel('1 of 6', '3 of 6', '3 of 3', '3 of 3'),
    },
  ],
  [
    'How much work is refresh?',
    'A frame took 0.2 dice and 0.4 taps.',
    {
      'Dice a frame': byModel('0.0', '0.0', '0.7', '0.3'),
      'Taps a frame': byModel('0.0', '0.2', '0.3', '1.7'),
    },
  ],
  [
    'Is the best trait bid again and again?',
    'It was back in the very next bid 1 of 5 times.',
    { chart: byModel('1 of 3', '0 of 2') },
  ],
  [
    'Are auctions close?',
    '1 of 3 contested auctions came to a tie.',
    {
      Ties: byModel('0 of 2', '1 of 1'),
      'Wait: won by': ['Nothing: 0 of 2', '1 doubling: 2 of 2', '2 or 3: 0 of 2', '4 or more: 0 of 2'],
      'Exact: won by': ['Nothing: 1 of 1', '1 doubling: 0 of 1', '2 or 3: 0 of 1', '4 or more: 0 of 1'],
    },
  ],
])('%s', (question, answer, charts) => {
  expect([report[question].answer, report[question].charts]).toEqual([answer, charts]);
  expect(report[question].doubt).toMatch(/^Too few to tell/);
});

test('a bid is a row, and a change of numbers splits its model', () => {
  const { st, b } = smallTable();
  st.act(setIncome(6));
  spend(st, b, 'Big');
  st.act(endFrames());
  const rows = finished(readD0(st.log))
    .rows({})
    .map((row) => row.join('|'));
  expect(rows).toHaveLength(10);
  expect([rows[1], rows[7], rows[9]]).toEqual([
    'Session 1||Fixed wait|1|1|Ash|Sharp|||3|yes|1|no|',
    'Session 1||Exact buyback|4|4|Cur|Mean|||1|no|0|yes|',
    'Session 1|6 points a frame|Blind-auction buyback|8|6|Brute|Big|||2|yes|2|no|yes',
  ]);
  expect(reportOf(readD0, st)['Are traits scarce?'].charts['Frames with nothing to bid'].slice(-2)).toEqual([
    'Blind auction, rules 1: 3 of 3',
    'Blind auction, rules 2: 2 of 3',
  ]);
});

test('a character’s wishes are its frames, the idle ones too', () => {
  const { st, a } = smallTable();
  const { wishes } = finished(readPlay(st.log));
  const names = wishes[a].map((ids) => ids.map((id) => traitOf(st.state.characters[a], id).value.name).join());
  expect(names).toEqual(['Sharp', 'Quick', 'Sharp', 'Quick', 'Sharp', '', '']);
  expect(sheetsToTry(st.state, wishes).map(({ name }) => name.value)).toEqual([
    'Ash',
    'Brute',
    'Cur',
    'Gunman',
    'Gymnast',
  ]);
});

/** One trait of that rate, wished for in every frame. */
function oneTrait(model, rate, runs, pointsPerFrame = 4) {
  const { st } = example();
  const solo = make(st, 'Solo', null, 'Only');
  const sheet = st.state.characters[solo];
  const columns = [{ id: 'primary', name: 'Primary', rate, numbers: {} }];
  return finished(simulate(model, { columns, pointsPerFrame, sheets: [sheet], wishes: {}, appetite: 1 }, runs));
}

test.each([2, 3, 5, 10])('simulated, direct expiration gives a trait of rate %i once in that many frames', (rate) => {
  const { available, turns, empty, granted, wished, dice, taps } = oneTrait('direct', rate, 2);
  expect([available, granted, wished, empty, dice, taps]).toEqual([
    turns / rate,
    turns / rate,
    turns,
    turns - turns / rate,
    0,
    0,
  ]);
});

// Bid whenever it is there, a trait is spent at the end of every frame, so each later frame has it with chance p.
test.each([
  [2, 0.5],
  [3, 0.33],
  [5, 0.2],
  [10, 0.1],
])('simulated, approximate expiration at rate %i returns with chance %f', (rate, p) => {
  const runs = 300;
  const { available, turns, dice } = oneTrait('approximate', rate, runs);
  const rolls = runs * (FRAMES - 1);
  expect(Math.abs(available - runs - rolls * p)).toBeLessThan(3 * Math.sqrt(rolls * p * (1 - p)));
  expect(dice).toBe(turns);
});

test('simulated, the buybacks follow their prices', () => {
  // At a point a frame, a cost of 5 is met every fifth frame. Blind, each such bid is 5 on a d10.
  for (const model of ['exact', 'inexact'])
    expect(oneTrait(model, 5, 1, 1)).toMatchObject({ available: 6, taps: 6, dice: 0 });
  const blind = oneTrait('blind', 5, 200, 1);
  expect(blind.dice).toBe(6 * 200);
  expect(Math.abs(blind.available - 200 - 500)).toBeLessThan(3 * Math.sqrt(250));
});

test('a simulation repeats itself, gives every model the same wishes, and leaves the table alone', () => {
  const { st } = smallTable();
  const { wishes } = finished(readPlay(st.log));
  const before = JSON.stringify(st.state);
  const run = (model) =>
    finished(simulate(model, { ...st.state, sheets: sheetsToTry(st.state, wishes), wishes, appetite: 2 }, 3));
  expect(run('inexact')).toEqual(run('inexact'));
  expect(run('blind').wished).toBe(run('direct').wished);
  expect(JSON.stringify(st.state)).toBe(before);
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { poolsAfter } from '../../src/games/fantasy/odds/at-table.ts';
import { chanceToLead, chanceWhere, spreadOf } from '../../src/games/fantasy/odds/odds.ts';
import { percent } from '../../src/ui/fantasy/words/percent.ts';
import { answer } from '../conformance/answer.ts';
import { exampleTable, roll, wish } from '../fantasy/support.ts';
import { seededRoll } from '../support/seeded.ts';

const pool = (side, unrolled, dice = []) => ({ side, unrolled, dice });

/** The rules as written, with none of the shortcuts of the real thing. */
function resultOf(pools, side) {
  const showing = (one, face) => one.dice.filter((die) => die === face).length;
  const remaining = pools.flatMap((one) =>
    [1, 2, 3, 4, 5, 6].flatMap((face) => {
      const against = Math.max(...pools.filter((other) => other.side !== one.side).map((it) => showing(it, face)));
      return Array.from({ length: Math.max(0, showing(one, face) - against) }, () => ({ side: one.side, face }));
    }),
  );
  const above = remaining.filter((die) => remaining.every((it) => it.side === die.side || it.face < die.face));
  return above.length === 0 || above[0].side === side ? above.length : -above.length;
}

function everyRoll(pools, side, chance = 1, spread = new Map()) {
  const at = pools.findIndex(({ unrolled }) => unrolled > 0);
  if (at < 0) {
    const result = resultOf(pools, side);
    return spread.set(result, (spread.get(result) ?? 0) + chance);
  }
  const { side: own, unrolled, dice } = pools[at];
  for (let face = 1; face <= 6; face++) {
    everyRoll(pools.with(at, pool(own, unrolled - 1, [...dice, face])), side, chance / 6, spread);
  }
  return spread;
}

function expectSpread(spread, expected) {
  expect([...spread.keys()].sort()).toEqual([...expected.keys()].sort());
  for (const [result, chance] of expected) expect(spread.get(result)).toBeCloseTo(chance, 11);
}

describe('exact odds', () => {
  test('agree with the rule cases', () => {
    const cases = readFileSync('test/conformance/cases/fantasy.jsonl', 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter(({ kind }) => kind === 'odds');
    expect(cases.length).toBeGreaterThan(5);
    for (const { given, expect: expected } of cases) {
      expectSpread(new Map(Object.entries(answer('odds', given))), new Map(Object.entries(expected)));
    }
  });

  test.each([1, 2, 3, 4])('agree with trying every roll, with allies and third sides (seed %i)', (seed) => {
    const die = seededRoll(seed);
    for (let round = 0; round < 30; round++) {
      const pools = Array.from({ length: 1 + die(4) }, (_, at) =>
        pool(
          at < 2 ? at : die(4) - 1,
          0,
          Array.from({ length: die(6) - 1 }, () => die(6)),
        ),
      );
      for (let dice = round % 5; dice > 0; dice--) pools[die(pools.length) - 1].unrolled++;
      const { side } = pools[die(pools.length) - 1];
      const expected = everyRoll(pools, side);
      expectSpread(spreadOf(pools, side), expected);
      expect(chanceToLead(pools, side)).toBeCloseTo(
        chanceWhere(expected, (result) => result > 0),
        11,
      );
    }
  });

  test('thirty against thirty is even, and adds up to one', () => {
    const spread = spreadOf([pool('a', 30), pool('b', 30)], 'a');
    expect(chanceWhere(spread, () => true)).toBeCloseTo(1, 12);
    for (const [result, chance] of spread) expect(spread.get(0 - result)).toBeCloseTo(chance, 14);
    expect([...spread.keys()]).toHaveLength(61);
  });

  test('one more die beats a lone 4 a third of the time', () => {
    expect(chanceToLead([pool('a', 1), pool('b', 0, [4])], 'a')).toBeCloseTo(1 / 3, 14);
  });

  test('give no answer rather than a guess when too much is unrolled', () => {
    const crowd = [0, 1, 2, 3, 4].map((side) => pool(side, 40));
    expect([spreadOf(crowd, 0), chanceToLead(crowd, 0)]).toEqual([null, null]);
  });

  test('at the table count the dice still to come, and the doubling that having nothing brings', () => {
    const { aino, efreet, kid, open } = exampleTable();
    const id = open(aino, efreet, kid);
    roll(aino, id, efreet, wish(aino, efreet, 'entrapped'), [6, 2]);
    const conflict = aino.state.conflicts[id];
    expect(poolsAfter(conflict, conflict.members[1], 4)).toEqual([pool(0, 1, [6, 2]), pool(1, 4)]);
    expect(poolsAfter(conflict, conflict.members[1], 1, true)).toEqual([pool(0, 4, [6, 2]), pool(1, 1)]);
  });

  test('are never rounded into a certainty', () => {
    expect([0, 1e-9, 0.333, 0.999, 1 - 1e-15].map(percent)).toEqual(['0%', 'under 1%', '33%', 'over 99%', '100%']);
  });
});

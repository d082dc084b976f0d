import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { Log } from '../../src/log/log.ts';
import { undo } from '../../src/log/undo.ts';
import { meet } from '../support/phones.ts';
import { seededRoll } from '../support/seeded.ts';
import { randomMove } from './moves.ts';
import { exampleTable } from './support.ts';

function playApart(seed, steps) {
  const { phones } = exampleTable(seed);
  const roll = seededRoll(seed + 1);
  const pick = (items) => items[roll(items.length) - 1];
  phones[1].skew = pick([0, -1e11, 1e11]);
  for (let step = 0; step < steps; step++) {
    const phone = pick(phones);
    const chance = roll(20);
    if (chance <= 3) meet(phone, pick(phones));
    else if (chance === 4) phone.engine.act(undo(pick(phone.log.standing.slice(-8)).id));
    else phone.engine.act(randomMove(phone.state, phone.seat, roll));
  }
  meet(...phones);
  return { phones, roll };
}

function expectOneState(seed, steps, batch) {
  const { phones, roll } = playApart(seed, steps);
  const [{ state, log, engine }] = phones;
  const rows = engine.replica.rows();
  const deliveries = [...rows, ...rows]
    .map((row) => [roll(1e6), row])
    .sort(([a], [b]) => a - b)
    .map(([, row]) => row);
  const shuffled = new Log(log.table, fantasy);
  while (deliveries.length > 0) shuffled.add(deliveries.splice(0, roll(batch)));
  const atOnce = new Log(log.table, fantasy);
  atOnce.add(rows);

  // As text, so that the order of seats, characters and notices counts too.
  for (const other of [...phones, shuffled, atOnce]) expect(JSON.stringify(other.state)).toBe(JSON.stringify(state));
  expect(Object.keys(state.notices).filter((key) => key.startsWith('fault'))).toEqual([]);
  expect(new Set(state.list.map(({ id }) => id)).size).toBe(state.list.length);
  expect(log.unread).toBe(0);
  return rows.length;
}

test('any order and repetition of delivery gives one state', () => {
  const holds = (seed) => expectOneState(seed, 250, 30) > 50;
  fc.assert(fc.property(fc.noShrink(fc.nat()), holds), { seed: 2008, numRuns: 30 });
});

test('so does a table long enough to be refolded from its start', () => {
  expect(expectOneState(7, 2_000, 400)).toBeGreaterThan(1_000);
});

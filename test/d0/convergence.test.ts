import { expect, test } from 'vitest';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { toRow } from '../../src/log/event.ts';
import { Log } from '../../src/log/log.ts';
import { tellerOf } from '../../src/log/telling.ts';
import { undo } from '../../src/log/undo.ts';
import { oracleKinds } from '../../src/oracle/events.ts';
import { TwistDrawn } from '../../src/oracle/twist.ts';
import { cardOf, welcome } from '../../src/table/card/card.ts';
import { scenarioKinds } from '../../src/table/scenario/events.ts';
import { tableKinds } from '../../src/table/table.ts';
import { d0Tellings } from '../../src/ui/d0/tellings.ts';
import { meet } from '../support/phones.ts';
import { seededRoll } from '../support/seeded.ts';
import { randomD0Action } from './random-play.ts';
import { example } from './support.ts';

function play(seed, steps, stepsApart = 12) {
  const roll = seededRoll(seed);
  const { phones } = example('direct', seed);
  phones[2].skew = -86_400_000;
  const any = (list) => list[roll(list.length) - 1];
  for (let step = 0; step < steps; step++) {
    const phone = any(phones);
    if (roll(stepsApart) === 1) meet(phone, any(phones));
    else if (roll(25) === 1) phone.refused(undo(any(phone.log.standing.slice(-10)).id));
    else phone.refused(randomD0Action(phone.state, roll));
  }
  meet(...phones);
  return { phones, roll };
}

const seeds = Array.from({ length: 8 }, (_, at) => at + 1);

test.each(seeds)('any order and repetition of delivery gives the state of a fresh fold (seed %i)', (seed) => {
  const { phones, roll } = play(seed, 300);
  const { log } = phones[0];
  const rows = log.events.map(toRow);
  const fresh = new Log(log.table, d0);
  fresh.add(rows);
  for (const phone of phones) expect(phone.state).toEqual(fresh.state);

  const shuffled = new Log(log.table, d0);
  const waiting = [...rows, ...rows.filter(() => roll(3) === 1)];
  while (waiting.length > 0) shuffled.add(waiting.splice(roll(waiting.length) - 1, roll(30)));
  expect(shuffled.state).toEqual(fresh.state);

  expect(JSON.parse(JSON.stringify(fresh.state))).toEqual(fresh.state);
  expect(Object.keys(fresh.state.notices).filter((key) => key.startsWith('fault'))).toEqual([]);
});

test('a long table, folded step by step, equals a fresh fold, and every kind of event has its sentence', () => {
  const [phone] = play(96, 1_400, 100).phones;
  const { log } = phone;
  const elsewhere = example('direct', 99);
  phone.act(welcome(d0, cardOf(elsewhere.st.log, d0, elsewhere.gunman), phone.seat));
  const [told, tell] = [new Set(), tellerOf(d0Tellings)];
  let last = null;
  for (const [event, state] of log.replay()) {
    const sentence = tell(event, state).text;
    if (sentence) told.add(event.type);
    expect(sentence ?? '').not.toMatch(/\[object|NaN/);
    last = state;
  }
  expect(log.state).toEqual(last);
  expect(Object.keys(last.past).length).toBeGreaterThan(0);
  // Some shared kinds are told too, whenever random play happens on them.
  const shared = [...tableKinds, ...oracleKinds, TwistDrawn, ...scenarioKinds(d0)].map(({ type }) => type);
  const own = d0.kinds.filter(({ type }) => !shared.includes(type));
  expect(own.map(({ type }) => type)).toContain('auction.announce');
  expect(own.map(({ type }) => type).filter((type) => !told.has(type))).toEqual([]);
});

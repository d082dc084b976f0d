import { expect, test } from 'vitest';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { Step } from '../../src/log/step.ts';
import { nextMove } from '../simulation/moves.ts';
import { meet, seatPhones } from '../support/phones.ts';
import { seededRoll } from '../support/seeded.ts';

const start = () => ({ list: [{ id: 1 }, { id: 2 }, { id: 3 }], byName: { a: { n: 1 }, b: { n: 2 }, c: { n: 3 } } });

test.each([
  ['a field set twice', ({ byName }) => Object.assign(byName.a, { n: 5 }, { n: 6, m: 1 })],
  ['a key deleted from the middle', ({ byName }) => Object.assign(byName, { d: delete byName.b, a: 0 })],
  ['an array spliced and sorted', ({ list }) => list.splice(1, 1, { id: 9 }) && list.sort((a, b) => b.id - a.id)],
  [
    'an array replaced by its own members',
    (state) => Object.assign(state, { list: state.list.filter(({ id }) => id > 1) }),
  ],
  [
    'something new, found again and then filled',
    (state) => {
      const entry = { id: 4, held: [] };
      state.list.push(entry);
      entry.place = state.list.indexOf(entry);
      entry.held.push({ first: state.list.shift() });
    },
  ],
])('%s is as without a step, and can be taken back and retaken', (_, change) => {
  const [plain, stepped] = [start(), start()];
  change(plain);
  const step = Step.take(stepped, change);
  // A stand-in that was left in the state could not be cloned.
  const text = () => JSON.stringify(structuredClone(stepped));
  expect(text()).toBe(JSON.stringify(plain));
  step.takeBack();
  expect(text()).toBe(JSON.stringify(start()));
  step.retake();
  expect(text()).toBe(JSON.stringify(plain));
});

test.each(Object.entries({ fantasy, d0 }))(
  'random %s with late events and undos ends as a plain fold does',
  (game, rules) => {
    for (let seed = 1; seed <= 2; seed++) {
      const roll = seededRoll(seed);
      const phones = seatPhones(rules, game, ['Aino', 'Ben', 'Cleo'], seed);
      for (let move = 0; move < 700; move++) {
        const { engine, log } = phones[roll(3) - 1];
        engine.act(nextMove(engine, roll));
        if (roll(12) === 1) meet(...phones.slice(roll(2) - 1));
        if (move % 50 > 0) continue;
        const [, plain] = [...log.replay()].at(-1);
        expect(JSON.stringify(structuredClone(log.state))).toBe(JSON.stringify(plain));
      }
    }
  },
);

import { expect, test } from 'vitest';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { toRow } from '../../src/log/event.ts';
import { Log } from '../../src/log/log.ts';
import { nextMove } from '../simulation/moves.ts';
import { meet, seatPhones } from '../support/phones.ts';
import { seededRoll } from '../support/seeded.ts';

function freeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
}

test.each(Object.entries({ fantasy, d0 }))(
  'random %s with late events and undos ends as a plain fold does',
  (game, rules) => {
    for (let seed = 1; seed <= 2; seed++) {
      const roll = seededRoll(seed);
      const phones = seatPhones(rules, game, ['Aino', 'Ben', 'Cleo'], seed);
      for (let move = 0; move < 700; move++) {
        const { engine, log } = phones[roll(3) - 1];
        // So that a change to a state that has been given out throws.
        freeze(log.state);
        engine.act(nextMove(engine, roll));
        if (roll(12) === 1) meet(...phones.slice(roll(2) - 1));
        if (move % 50 > 0) continue;
        const [, plain] = [...log.replay()].at(-1);
        expect(JSON.stringify(structuredClone(log.state))).toBe(JSON.stringify(plain));
        const [, recent] = [...log.replay(log.recentFrom)].at(-1);
        expect(JSON.stringify(recent)).toBe(JSON.stringify(plain));

        const earlier = log.before(log.events.at(-roll(Math.min(log.size, 500))));
        const fresh = new Log(log.table, rules);
        fresh.add(log.events.slice(0, earlier.size).map(toRow));
        expect(JSON.stringify(earlier.state)).toBe(JSON.stringify(fresh.state));
      }
    }
  },
);

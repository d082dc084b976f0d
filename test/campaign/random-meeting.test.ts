import { expect, test } from 'vitest';
import { bringIn } from '../../src/app/runtime/bring.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { undo } from '../../src/log/undo.ts';
import { openSessions } from '../../src/table/sessions.ts';
import { randomD0Action } from '../d0/random-play.ts';
import { randomMove } from '../fantasy/moves.ts';
import { seatPhones } from '../support/phones.ts';
import { seededRoll } from '../support/seeded.ts';

const games = [
  ['fantasy', fantasy, (phone, roll) => randomMove(phone.state, phone.seat, roll)],
  ['d0', d0, (phone, roll) => randomD0Action(phone.state, roll)],
];

const rounds = games.flatMap((game) => [1, 2, 3].map((seed) => [seed, ...game]));

test.each(rounds)(
  'seed %i: two random %s tables come together with every sheet as it was',
  (seed, game, rules, move) => {
    const roll = seededRoll(seed);
    const clock = { now: Date.UTC(2026, 0, 1) };
    const [here, there] = [seed, 100 + seed].map((own) => seatPhones(rules, game, ['Aino'], own, clock)[0]);
    for (let turn = 0; turn < 300; turn++) {
      const phone = roll(2) === 1 ? here : there;
      phone.refused(move(phone, roll));
    }
    const before = structuredClone(here.state);
    const [brought] = bringIn(here.engine, there.engine, {});
    expect(here.state.characters).toEqual({ ...before.characters, ...there.state.characters });
    expect(openSessions(here.state)).toEqual(openSessions(before));
    expect(here.state.notices).toEqual({ ...before.notices, ...there.state.notices });
    here.act(undo(brought.id));
    expect(here.state).toEqual(before);
  },
);

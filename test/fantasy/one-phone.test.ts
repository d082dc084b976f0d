// Seeded properties of careless play on a table with one phone.

import { expect, test } from 'vitest';
import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { closeConflict } from '../../src/games/fantasy/conflict/closing.ts';
import { correctDie, takeBackDie } from '../../src/games/fantasy/conflict/dice.ts';
import { openConflict } from '../../src/games/fantasy/conflict/members.ts';
import { divide } from '../../src/games/fantasy/conflict/spending.ts';
import { harmOf } from '../../src/games/fantasy/harm.ts';
import { addEntry } from '../../src/games/fantasy/list/by-hand.ts';
import { setOptions } from '../../src/games/fantasy/options.ts';
import { CONDITIONS } from '../../src/games/fantasy/rules/listing.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { redo } from '../../src/log/history.ts';
import { lastAction, takesMore, undo } from '../../src/log/undo.ts';
import { startSession } from '../../src/table/sessions.ts';
import { seatPhones } from '../support/phones.ts';
import { seededRoll } from '../support/seeded.ts';
import { randomMove } from './moves.ts';
import { reopen, roll, sheet, theList } from './support.ts';

const seeds = (count) => Array.from({ length: count }, (_, at) => at + 1);
const alone = (seed) => seatPhones(fantasy, 'fantasy', ['Aino'], seed)[0];

test('an action and its undo give the table back, and the redo gives the action back', () => {
  for (const seed of seeds(12)) {
    const [phone, die] = [alone(seed), seededRoll(seed + 1)];
    for (let step = 0; step < 150; step++) {
      const before = JSON.stringify(phone.state);
      const [made] = Array.from(phone.engine.act(randomMove(phone.state, phone.seat, die)));
      if (!made) continue;
      const after = JSON.stringify(phone.state);
      if (made.type !== 'undo') expect(lastAction(phone.log, phone.device).id).toBe(made.id);
      expect(takesMore(phone.log, made.id), `seed ${seed}: ${made.type}`).toBe(false);
      const undone = phone.act(undo(made.id));
      expect(JSON.stringify(phone.state), `seed ${seed}: ${made.type}`).toBe(before);
      phone.act(undo(undone));
      expect(JSON.stringify(phone.state), `seed ${seed}: ${made.type}`).toBe(after);
    }
  }
});

test('no notice blames another phone, whatever is undone or redone in whatever order', () => {
  for (const seed of seeds(50)) {
    const [phone, die] = [alone(seed), seededRoll(seed + 1)];
    const recent = (items) => items.at(-die(Math.min(25, items.length)));
    for (let step = 0; step < 250; step++) {
      const conflict = Object.values(phone.state.conflicts).at(-1);
      const slips = [
        undo(recent(phone.log.standing).id),
        redo(recent(phone.log.events).id),
        takeBackDie(conflict?.id, conflict?.claims.at(-1)?.id),
      ];
      phone.engine.act(slips[die(12) - 1] ?? randomMove(phone.state, phone.seat, die));
      expect(phone.notices.join(), `seed ${seed}`).not.toMatch(/phone/);
    }
  }
});

/** Three conflicts of two or three sides. With `slip`, a die of one is mistyped, and corrected after the last. */
function evening(seed, slip) {
  const [phone, die] = [alone(seed), seededRoll(seed + 1)];
  const cast = ['A', 'B', 'C', 'D'].map((name) => sheet(phone, name, { bold: 9 }));
  const session = phone.act(startSession(phone.seat, []));
  const wrong = die(3) - 1;
  const settle = (id, replies) => {
    phone.act(closeConflict(id));
    for (const [at, by] of cast.entries()) {
      for (const target of cast) {
        phone.refused(divide(id, by, target, 1));
        phone.refused(answer(id, by, target, replies[at]));
      }
    }
  };
  const played = [0, 1, 2].map((turn) => {
    phone.act(setOptions({ condition: CONDITIONS[die(4) - 1] }));
    const members = cast.toSpliced(die(4) - 1, 1).map((character, at) => ({ character, side: at && die(2) }));
    const id = phone.act(openConflict(session, members));
    const [face, off] = [die(6), die(5)];
    const [claim] = members.map(({ character }, at) => {
      const first = at > 0 ? die(6) : slip && turn === wrong ? ((face + off - 1) % 6) + 1 : face;
      return roll(phone, id, character, { from: 'loose', count: 2 }, [first, die(6)]);
    });
    const replies = cast.map(() => ['accept', 'harm'][die(2) - 1]);
    settle(id, replies);
    if (die(3) === 1) phone.act(addEntry(cast[0]));
    return { id, claim, face, replies };
  });
  if (slip) {
    const { id, claim, face, replies } = played[wrong];
    phone.act(reopen(id));
    phone.act(correctDie(id, claim, 0, face));
    settle(id, replies);
  }
  return { list: theList(phone), harm: cast.map((id) => harmOf(phone.state, session, id)), notices: phone.notices };
}

test('a corrected conflict ends as if it had been typed right', () => {
  for (const seed of seeds(80)) expect(evening(seed, true), `seed ${seed}`).toEqual(evening(seed, false));
});

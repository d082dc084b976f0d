import { expect } from 'vitest';
import { isRefusal } from '../../src/log/gate.ts';
import { lastAction, undo } from '../../src/log/undo.ts';
import { appSeat } from '../../src/table/alone/progress.ts';
import { nextScene, setUp } from '../../src/table/alone/running.ts';
import { seatPhones } from '../support/phones.ts';
import { seededRoll } from '../support/seeded.ts';

const APP = 'theAppSeatA';
const MOST_STEPS = 200;

/** A game for one at its first scene. */
export function gameForOne(rules, gm, script, seed, hero = seed % script.ready.length) {
  const [phone] = seatPhones(rules, script.game, ['Aino'], seed);
  const byApp = (action) => phone.engine.act(action, appSeat(phone.state) ?? APP);
  const mustDo = (action) => expect(byApp(action).refused).toBeUndefined();
  for (const action of setUp(rules, script, hero, phone.seat, 'GM')) mustDo(action);
  const roll = seededRoll(seed + 1);
  const game = {
    phone,
    byApp,
    roll,
    pick: (some) => some[roll(some.length) - 1],
    progress: () => gm.progress(phone.state, script),
    /** Until the app waits for the player, or the story is over. */
    settle() {
      for (let step = 0; step < MOST_STEPS; step++) {
        const progress = game.progress();
        const move = gm.move(phone.state, progress);
        if (move) mustDo(move.action);
        else if (!progress.now || progress.now.contest) return progress;
        else expect(isRefusal(nextScene(rules, gm, progress).map(byApp).at(-1))).toBe(false);
      }
      throw new Error('The app never stops.');
    },
    /** `turn` is the player's. A careless one also taps Undo. */
    play(turn, isCareless = false) {
      for (let step = 0; step < MOST_STEPS; step++) {
        const progress = game.settle();
        if (!progress.now) return progress;
        turn(progress);
        const last = isCareless && roll(4) === 1 && lastAction(phone.log, phone.device, progress.now.contest.id);
        if (last) phone.engine.act(undo(last.id));
      }
      throw new Error('The story never ends.');
    },
  };
  return game;
}

export const seeds = (count) => Array.from({ length: count }, (_, at) => at + 1);

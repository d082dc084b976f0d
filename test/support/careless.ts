import { Merged } from '../../src/log/directives.ts';
import { isRefusal } from '../../src/log/gate.ts';
import { redo } from '../../src/log/history.ts';
import { undo } from '../../src/log/undo.ts';

export const seeds = (count) => Array.from({ length: count }, (_, at) => at + 1);

export const shuffled = (items, roll) => {
  const left = [...items];
  return items.map(() => left.splice(roll(left.length) - 1, 1)[0]);
};

/** Random moves, with undos and redos of recent ones in any order. No merges, which read the past anew by design. */
export function playCarelessly(phone, roll, steps, nextMove) {
  const recent = (events) => events.at(-roll(Math.min(20, events.length))).id;
  for (let step = 0; step < steps; step++) {
    const { standing, events } = phone.log;
    const slip = [undo(recent(standing)), undo(recent(standing)), redo(recent(events))][roll(14) - 1];
    const action = slip ?? nextMove();
    phone.engine.act((...given) => {
      const made = action(...given);
      return !isRefusal(made) && made.some(Merged.is) ? [] : made;
    });
  }
}

/** What `rules` find wrong with the standing events. Each is given an event's body, and the state just before it. */
export function faultsIn(log, rules) {
  const faults = [];
  let at = 0;
  for (const [, state] of log.replay()) {
    const next = log.standing[++at];
    const fault = rules[next?.type]?.(next.body, state);
    if (fault) faults.push(`${next.type}: ${fault}`);
  }
  return faults;
}

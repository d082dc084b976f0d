// What an old table costs at each tap, against a young one. In Node, through the gate, the replica and the fold.

import { lastAction, undo } from '../../src/log/undo.ts';
import { renameSeat } from '../../src/table/seats.ts';
import { meet } from '../support/phones.ts';
import { campaign } from './app/campaign.ts';
import { median, medians, report } from './app/report.ts';

const FRAME_MS = 16;

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function measuresAt(events) {
  const { phone, phones, playConflict } = campaign(events);
  const other = phones.find((one) => one !== phone);
  const repeated = (measure) => () => median(Array.from({ length: 21 }, measure));
  const undoLast = () => phone.act(undo(lastAction(phone.log, phone.device).id));
  const rename = (who) => who.act(renameSeat(who.seat, `Player ${who.log.events.length}`));
  const hear = () => {
    const update = other.engine.replica.diff(phone.engine.replica.vector());
    return timed(() => phone.engine.replica.apply(update, 'elsewhere'));
  };
  return {
    'an undo': repeated(() => {
      playConflict();
      return timed(undoLast);
    }),
    'an undo after someone else has acted': repeated(() => {
      playConflict();
      meet(phone, other);
      rename(other);
      hear();
      return timed(undoLast);
    }),
    'one late event': repeated(() => {
      meet(phone, other);
      rename(other);
      playConflict();
      return hear();
    }),
    'the worst of 700 taps': () => {
      const times = [];
      const { act } = phone;
      phone.act = (action) => {
        let id = null;
        times.push(timed(() => (id = act.call(phone, action))));
        return id;
      };
      while (times.length < 700) playConflict();
      phone.act = act;
      return Math.max(...times);
    },
  };
}

const [young, old] = [measuresAt(4_000), measuresAt(40_000)];
for (const what of Object.keys(young)) {
  const [few, many] = await medians([young[what], old[what]]);
  const target = `3 times the ${few.toFixed(2)} ms at 4,000, or ${FRAME_MS} ms`;
  report(`${what} at 40,000 events`, many, 'ms', Math.max(3 * few, FRAME_MS), target);
}

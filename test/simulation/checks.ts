import { toRow } from '../../src/log/event.ts';
import { isRefusal } from '../../src/log/gate.ts';
import { Log } from '../../src/log/log.ts';
import { Replica } from '../../src/replica/replica.ts';
import { readInto } from '../../src/storage/recovery.ts';
import { INVARIANTS } from './invariants.ts';
import { nextMove } from './moves.ts';

/** "Aino has everything" must be true when it is said: on her disk, not just on her screen. */
export function checkClaims(page, run) {
  const { ids } = page;
  for (const { device, lacks } of page.sync.status().phones) {
    run.expect(!page.table.state.peek()?.left[device], `${page.phone.name} counted a phone that it knew had left`);
    const other = run.phones.find((phone) => phone.device === device);
    if (lacks > 0 || !other || other.isScarred) continue;
    const isTrue = ids.every((id) => other.saved.has(id));
    run.expect(isTrue, `${page.phone.name} said that ${other.name} has everything, and it has not`);
  }
}

/** For each table that started from a checkpoint: a log of what its disk held then, and of its taps since. */
const previewed = new WeakMap();

/** A checkpoint must show what the events that were stored with it give, and so nothing that is not saved. */
export function checkPreview(table, { phone, run }) {
  run.note('start from a checkpoint', phone.name);
  if (phone.isScarred) return;
  const replica = new Replica();
  const shown = JSON.stringify(table.state.peek());
  const log = new Log(run.invite.id, run.rules);
  for (const { bytes } of phone.store.rowsAtCheckpoint.get(table.id)) replica.load(bytes);
  log.add(replica.rows());
  previewed.set(table, log);
  run.expect(JSON.stringify(log.state) === shown, `${phone.name} previewed another state than its disk gave`);
}

/** A move on a checkpoint must follow the checkpoint's events, and show what a log would make of it. */
export function playEarly(table, { phone, run }) {
  const { state, time } = table.engine.preview;
  const log = { state, table: table.id, standing: [{ id: table.id }] };
  const events = table.act(nextMove({ log, actor: table.actor }, run.roll));
  if (isRefusal(events)) return;
  run.note('tap on a checkpoint', phone.name);
  const fresh = previewed.get(table);
  run.expect(
    events.every((event) => event.time > (fresh?.time ?? time)),
    `${phone.name} put a tap on a checkpoint before an event that it had seen`,
  );
  fresh?.add(events.map(toRow));
  const isSame = !fresh || JSON.stringify(fresh.state) === JSON.stringify(table.state.peek());
  run.expect(isSame, `${phone.name} previewed another state than its taps gave`);
}

export function isSettled({ pages }) {
  if (pages.some(({ table }) => !table)) return false;
  const vectors = new Set(pages.map(({ engine }) => String(engine.replica.vector())));
  return vectors.size === 1 && pages.every(({ table }) => table.log && table.saving.peek() === 'saved');
}

/**
 * A second tab that mended a gap holds those events under its own clock. With no route to anyone it never hears of the
 * originals, so its vector differs though its events do not.
 */
export function isSettledButForLoneTabs({ pages }) {
  const isLoneTab = ({ phone, sync, table }) =>
    phone.pages.length > 1 &&
    table?.saving.peek() === 'saved' &&
    sync?.status().phones.every(({ reach }) => reach === 'none');
  const holdings = new Set(pages.map(({ ids }) => String(ids.toSorted())));
  return holdings.size === 1 && isSettled({ pages: pages.filter((page) => !isLoneTab(page)) });
}

export async function checkEnd(run) {
  run.expect(
    isSettled(run) || isSettledButForLoneTabs(run),
    `the phones never came to hold the same: ${run.pages.map(({ ids }) => ids.length)} events`,
  );
  if (run.faults.length > 0) return;
  const rows = run.pages[0].engine.replica.rows();
  const held = new Set(rows.map(([id]) => id));
  const fresh = new Log(run.invite.id, run.rules);
  fresh.add(rows);
  // As text, so that the order of seats, entries and notices counts too.
  const state = JSON.stringify([fresh.state, fresh.unread]);

  for (const { name, pages, saved, disk } of run.phones) {
    run.expect(
      [...saved].every((id) => held.has(id)),
      `the table lacks something that ${name} showed as saved`,
    );
    run.expect(
      pages.every(({ table }) => JSON.stringify([table.state.peek(), table.unread.peek()]) === state),
      `${name} shows another state than its events give`,
    );
    const restarted = new Replica();
    await readInto(restarted, disk, 0);
    // It may find more: a repair frees what waited behind a gap that a wiped phone left.
    const found = restarted.rows().filter(([id]) => held.has(id)).length;
    run.expect(found === held.size, `${name} has ${found} of ${held.size} events on its disk`);
  }
  for (const [invariant, holds] of Object.entries({ ...INVARIANTS.any, ...INVARIANTS[run.game] })) {
    run.expect(holds(fresh), `it is not so that ${invariant}`);
  }
}

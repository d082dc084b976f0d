import { sayFarewell, stay } from '../../src/app/runtime/leaving.ts';
import { Replica } from '../../src/replica/replica.ts';
import { rationing } from '../sync/fake-relay.ts';
import { writeLongNote } from './play.ts';

const YEAR_MS = 365 * 86_400_000;

/** Most faults pass by themselves after a while. */
const forAWhile = (run, end) => run.timeline.after(run.pick([200, 3_000, 20_000]), end);

/** A two-way pipe that loses, repeats, delays and cuts messages, until the run is healed. */
function wire(run, pages) {
  const copiesOf = (bytes) => {
    if (run.isHealed) return [bytes];
    return run.pick([[], [bytes], [bytes], [bytes], [bytes, bytes], [bytes.slice(0, run.roll(bytes.length) - 1)]]);
  };
  const ports = pages.map((page, at) => {
    const other = pages[1 - at];
    const send = (sealed) => {
      if (!page.isOnline || !other.isOnline || page.phone.side !== other.phone.side) return;
      for (const bytes of copiesOf(sealed)) other.after(run.pick([2, 2, 50, 900]), () => ports[1 - at].receive(bytes));
    };
    return page.sync.attach({ send });
  });
  run.wires.push(pages);
}

const areWired = (run, pages) => run.wires.some((ends) => pages.every((page) => ends.includes(page)));

const otherPage = ({ phone }, run) => run.pick(run.pages.filter((page) => page.phone !== phone && page.isReady));

const diskTrouble =
  (trouble) =>
  ({ phone }, run) => {
    phone.diskTrouble = trouble;
    forAWhile(run, () => Object.assign(phone, { diskTrouble: null }));
  };

const atRelay = (fault) => (_, run) => run.relays.size > 0 && fault(run.pick([...run.relays.values()]), run);

function spoiled(rows, seq, run) {
  const flip = ({ bytes }, at = run.roll(bytes.length) - 1) => bytes.with(at, bytes[at] ^ run.roll(255));
  const change = run.pick([
    () => [],
    (row) => ({ ...row, bytes: flip(row) }),
    (row) => ({ ...row, bytes: row.bytes.slice(1) }),
  ]);
  return rows.flatMap((row) => (row.seq === seq ? change(row) : row));
}

function idsIn({ bytes }) {
  const replica = new Replica();
  replica.apply(bytes, 'disk');
  replica.freeStranded();
  return replica.rows().map(([id]) => id);
}

/** As the screen does it. The phone then joins again, as a new one. */
async function leave(page, run) {
  const { table, phone } = page;
  const farewell = await sayFarewell(table, (ms) => new Promise((resolve) => page.after(ms, resolve)));
  if (run.isHealed || (farewell !== 'told' && run.roll(2) === 1)) return stay(table);
  run.note(farewell === 'told' ? 'left' : 'left without telling', phone.name);
  phone.wipe();
}

/** Each is given a page that is awake. It returns false when it could not happen. */
export const FAULTS = {
  partition(_, run) {
    for (const phone of run.phones) phone.side = run.roll(2);
  },
  'no network'({ phone }, run) {
    phone.isOnline = false;
    for (const page of phone.pages) page.outages++;
    forAWhile(run, () => Object.assign(phone, { isOnline: true }));
  },
  'dead socket'(page) {
    page.outages++;
  },
  'lossy pipe'(page, run) {
    const other = otherPage(page, run);
    return other !== undefined && !areWired(run, [page, other]) && wire(run, [page, other]);
  },
  'late or cut code'(page, run) {
    const other = otherPage(page, run);
    const parcel = page.sync.parcel(run.roll(4) === 1);
    const bytes = run.roll(5) === 1 ? parcel.slice(0, run.roll(parcel.length) - 1) : parcel;
    return other?.after(run.pick([1, 5_000]), () => other.sync.takeParcel(bytes)) ?? false;
  },
  'old backup restored'(page, run) {
    const backup = page.engine.replica.diff();
    forAWhile(run, () => {
      const other = otherPage(page, run);
      if (!run.isHealed) other?.engine.replica.apply(backup, 'elsewhere');
    });
  },
  sleep(page, run) {
    page.sleep(run.roll(3) > 1);
    run.timeline.after(run.pick([25, 2_000]), () => page.isAsleep && page.outages++);
  },
  'relay rations': atRelay((relay, run) => {
    relay.refuse = () => (run.roll(4) > 1 ? 'rate-limited: slow down' : undefined);
    forAWhile(run, () => Object.assign(relay, { refuse: () => undefined }));
  }),
  // This one outlasts the healing: a public relay never stops.
  'relays ration by address'(_, run) {
    for (const relay of run.relays.values())
      Object.assign(relay, { ration: relay.ration ?? rationing(run.timeline), isUnrationed: false });
    return run.relays.size > 0;
  },
  'page stops in mid-letter'(page, run) {
    if (run.relays.size === 0 || !writeLongNote(page, run)) return false;
    page.eventsLeft = run.roll(3);
    if (run.roll(2) === 1) page.show(false);
  },
  'relay checks the time': atRelay((relay, { timeline }) => {
    const now = () => Math.floor(timeline.now / 1000);
    relay.refuse = ({ created_at }) => Math.abs(created_at - now()) > 900 && `invalid: created_at is off; now=${now()}`;
  }),
  'relay forgets': atRelay((relay) => relay.kept.clear()),
  'relay restarts': atRelay((relay, run) => {
    relay.stop();
    forAWhile(run, () => Object.assign(relay, { isUp: true }));
  }),
  'clock wrong by years'({ phone }, run) {
    phone.skew = run.pick([-20, -2, 3, 40]) * YEAR_MS;
  },
  'clock runs backwards'({ phone }, run) {
    for (let at = 0; at < 20; at++)
      run.timeline.after(at * 300, () => Object.assign(phone, { skew: phone.skew - 900 }));
  },
  'disk full': diskTrouble('full'),
  'disk dying': diskTrouble('dying'),
  'disk slow': diskTrouble('slow'),
  'disk unsure': diskTrouble('unsure'),
  kill(page, run) {
    page.fuse = run.roll(12) - 1;
  },
  restart(page, run) {
    // Hidden first, so that it leaves a checkpoint behind.
    page.show(false);
    run.timeline.after(run.pick([30, 300]), () => page.isAlive && !run.isHealed && page.kill());
  },
  'second tab': ({ phone }) => phone.pages.length < 2 && phone.open(),
  compaction(page) {
    for (const tab of page.phone.pages)
      if (tab.isReady)
        tab.engine.journal
          .load()
          .then(() => tab.engine.journal.compactIfDue(1))
          .catch(tab.report);
  },
  'damaged row'({ phone }, run) {
    const { disk } = phone;
    const row = run.pick(disk.rows);
    if (!row || phone.isScarred) return false;
    disk.rows = spoiled(disk.rows, row.seq, run);
    Object.assign(phone, { isScarred: true });
  },
  'damaged row and spare'({ phone }, run) {
    const { disk } = phone;
    const row = run.pick(disk.rows.slice(1));
    if (!row || phone.isScarred) return false;
    phone.close();
    for (const rows of ['rows', 'spareRows']) disk[rows] = spoiled(disk[rows], row.seq, run);
    // What was in that very row is excused, and nothing else.
    for (const id of idsIn(row)) phone.saved.delete(id);
    Object.assign(phone, { isScarred: true });
  },
  // The first phone is spared, so that the table is somewhere.
  'wiped phone': ({ phone }, run) => phone !== run.phones[0] && phone.wipe(),
  leaving(page, run) {
    if (page.phone === run.phones[0] || !page.table.log) return false;
    leave(page, run).catch(page.report);
  },
};

/** Ends every fault but the wrong clocks. Nobody taps anything, and a page that was awake is told nothing. */
export async function heal(run) {
  run.isHealed = true;
  run.note('healing');
  for (const relay of run.relays.values()) Object.assign(relay, { isUp: true, refuse: () => undefined });
  for (const phone of run.phones) {
    Object.assign(phone, { isOnline: true, side: 0, diskTrouble: null });
    if (phone.pages.length === 0) phone.open();
  }
  for (const page of run.pages) {
    page.fuse = Number.POSITIVE_INFINITY;
    page.eventsLeft = Number.POSITIVE_INFINITY;
    page.wake();
  }
  for (let tries = 0; tries < 200 && run.pages.some(({ isReady }) => !isReady); tries++) await run.timeline.pass(100);
  // The app reads the disk again whenever one of its tabs is looked at.
  for (const page of run.pages) for (const { heard } of page.channels) heard();
  await run.timeline.pass(100);
  for (let tries = 0; tries < 200 && run.pages.some(({ reading }) => reading > 0); tries++)
    await run.timeline.pass(100);
  if (run.relays.size > 0) return;
  const chain = run.phones.map(({ pages }) => pages[0]);
  for (const [at, page] of chain.slice(1).entries())
    if (!areWired(run, [chain[at], page])) wire(run, [chain[at], page]);
}

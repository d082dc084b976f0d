// Six phones on one simulated wifi, where whatever is sent waits behind all that was sent before. ONLY=text picks networks.
import '../../src/words/english.ts';
import { PUBLIC_HOSTS } from '../../src/sync/hosts.ts';
import { tellLine } from '../../src/table/stage/beats.ts';
import { noise, Room } from '../pictures/support.ts';
import { median, percentile, report } from './app/report.ts';

const MAPS = 10;
const FRAME_MS = 17;

/** Gives each change's wait for the last phone, in milliseconds, while the maps are on their way or for `seconds`. */
async function play({ megabits, everyMs, hasWebRtc, seconds, settleMs, ...options }, maps) {
  const room = new Room(options);
  const phones = await room.seat(6, { hasWebRtc });
  await room.pass(settleMs);
  const { timeline } = room;
  timeline.bitsPerSecond = megabits * 1e6;
  // Both runs have the same events. Only the bytes differ.
  for (let map = 0; map < MAPS; map++) await phones[0].place(noise(map, maps ? 120_000 : 10));
  const [waits, started] = [new Map(), timeline.now];
  const arrived = () => Math.min(...phones.map(({ hashes }) => hashes.length));
  for (const { table } of phones)
    table.engine.replica.onRows((rows) => {
      for (const [id] of rows) waits.get(id)?.arrivals.push(timeline.now);
    });
  while (timeline.now - started < seconds * 1000 && !(maps && arrived() === MAPS)) {
    await room.pass(timeline.roll(2 * everyMs));
    const [{ id }] = phones[timeline.roll(6) - 1].table.act(tellLine('A die'));
    waits.set(id, { at: timeline.now, arrivals: [] });
  }
  const [took, count] = [(timeline.now - started) / 1000, arrived()];
  await room.pass(settleMs);
  const last = ({ at, arrivals }) => (arrivals.length < 5 ? Number.POSITIVE_INFINITY : Math.max(...arrivals) - at);
  return { waits: [...waits.values()].map(last), took, count };
}

const fast = { everyMs: 1000, seconds: 120, settleMs: 5000 };
const rationed = { megabits: 10, everyMs: 10_000, seconds: 600, settleMs: 120_000, urls: PUBLIC_HOSTS.relays };
for (const [name, setup] of Object.entries({
  'links at 10 Mbit/s': { ...fast, megabits: 10, hasWebRtc: true },
  'links at 1 Mbit/s': { ...fast, megabits: 1, hasWebRtc: true },
  'our relay at 10 Mbit/s': { ...fast, megabits: 10 },
  'our relay at 1 Mbit/s': { ...fast, megabits: 1 },
  'three rationing relays': { ...rationed, kinds: ['rationed', 'rationed', 'rationed'] },
  'one rationing relay': { ...rationed, kinds: ['rationed'] },
})) {
  if (!name.includes(process.env.ONLY ?? '')) continue;
  const loaded = await play(setup, true);
  const { waits } = await play({ ...setup, seconds: Math.min(loaded.took, (100 * setup.everyMs) / 1000) }, false);
  const usual = median(waits);
  report(
    `${name}: a die behind ten maps, median`,
    median(loaded.waits),
    'ms',
    usual + FRAME_MS,
    `${usual} ms with none`,
  );
  const most = percentile(waits, 0.95) + FRAME_MS;
  report(
    `${name}: the same, p95`,
    percentile(loaded.waits, 0.95),
    'ms',
    most,
    `${percentile(waits, 0.95)} ms with none`,
  );
  console.log(`     ${loaded.count} maps were on every phone after ${loaded.took.toFixed(0)} s`);
}

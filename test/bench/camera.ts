// How long the moving code takes with 30% of its frames missed.
import { readCode } from '../../src/sync/camera/code.ts';
import { Catcher, FRAMES_PER_SECOND, movingCode } from '../../src/sync/camera/moving-code.ts';
import { PARCEL_WRITERS } from '../../src/sync/parcel.ts';
import { playExample, playedTable, playOn } from '../offline/played.ts';
import { age, Network } from '../sync/network.ts';
import { percentile, report } from './app/report.ts';

const SCANS = 1000;
const MISSED_PERCENT = 30;

// Each page load that adds an event is a writer, and a parcel is at its longest just before it stops naming them all.
const CASES = [
  { name: 'one conflict', play: playExample, target: 3 },
  ...[PARCEL_WRITERS - 3, 1000].map((loads) => ({
    name: `one conflict, after ${loads} page loads`,
    loads,
    play: playExample,
    target: 3,
  })),
  { name: 'a session of 400 events', play: (table) => playOn(table, 400), target: 20 },
];

/** Five phones are in step, lose the network, and one of them has all the play since. */
async function parcelAfter(play, loads) {
  const table = playedTable();
  const network = new Network({ seed: 99 });
  const [sender, receiver] = network.phones(5);
  sender.replica.apply(table.replica.diff(), 'elsewhere');
  age(sender, loads);
  await network.pass(5000);
  network.relay.stop();
  await network.pass(1000);
  play(table);
  sender.replica.apply(table.replica.diff(), 'elsewhere');
  await network.pass(100);
  return { id: network.invite.id, parcel: sender.sync.parcel(), receiver, dice: table.dice };
}

/** The camera starts at any frame, and one that it catches counts only once it has been shown in full. */
function scan(id, code, dice) {
  const catcher = new Catcher(id);
  const first = dice(2 ** 16);
  for (let shown = 1; ; shown++) {
    if (dice(100) <= MISSED_PERCENT) continue;
    const caught = catcher.add(readCode(code.frame(first + shown)).body);
    if (caught.is === 'whole') return { seconds: shown / FRAMES_PER_SECOND, parcel: caught.parcel };
  }
}

for (const { name, target, play, loads = 0 } of CASES) {
  const { id, parcel, receiver, dice } = await parcelAfter(play, loads);
  const code = movingCode(id, parcel);
  const scans = Array.from({ length: SCANS }, () => scan(id, code, dice));
  const { added, behind } = receiver.sync.takeParcel(scans[0].parcel);
  if (!added || behind || code.frame(0).length > 400) throw new Error(`The code for ${name} is not a usable one.`);
  const p95 = percentile(
    scans.map(({ seconds }) => seconds),
    0.95,
  );
  report(`${name} (${added} events in ${parcel.length} bytes), p95 of ${SCANS} scans`, p95, 's', target);
}

// Six phones behind one address, on the simulated network, with relays that allow it 8 events a minute.
import { PUBLIC_HOSTS } from '../../src/sync/hosts.ts';
import { THREE, Venue } from '../sync/venue.ts';
import { median, percentile, RUNS, report } from './app/report.ts';

const CHANGE_MS = 10_000;
const MINUTES = 10;

/** Odd seeds use the pinned addresses, which phones take to ration, and even ones must find it out. No socket is real. */
async function each(options, measure) {
  const results = [];
  for (let seed = 1; seed <= Math.max(RUNS, 2); seed++) {
    const venue = new Venue({ seed, urls: seed % 2 ? PUBLIC_HOSTS.relays : THREE, ...options });
    results.push(await measure(venue));
  }
  return results;
}

const worst = async (options, measure) => Math.max(...(await each(options, measure)));

for (const gap of [0, 2, 10]) {
  const seconds = await worst({}, async (venue) => {
    venue.play(CHANGE_MS);
    await venue.gather(gap * 1000);
    return venue.timeToLink();
  });
  report(`open wifi: all 15 links after the last phone joins, ${gap} s behind the one before`, seconds, 's', 60);
}

const newcomer = await worst({}, async (venue) => {
  await venue.found();
  const costs = [];
  for (let guest = 0; guest < 5; guest++) {
    const before = venue.spent;
    venue.join();
    await venue.pass(60_000);
    costs.push(venue.spent - before);
  }
  return Math.max(...costs);
});
report('open wifi: the most that a newcomer costs, with taking a seat', newcomer, 'events', 6);

const perMinute = await worst({}, async (venue) => {
  await venue.gather(10_000);
  await venue.timeToLink();
  await venue.pass(5000);
  const before = venue.spent;
  venue.play(CHANGE_MS);
  await venue.pass(MINUTES * 60_000);
  return (venue.spent - before) / MINUTES;
});
report('open wifi: the table’s events while everyone is awake and linked', perMinute, 'a minute', 4);

/** Play starts ten seconds after the last phone joins, while the joining still weighs on the allowance. */
async function waits(kinds, { everyMs = CHANGE_MS, minutes = MINUTES, check = () => {} } = {}) {
  const runs = await each({ kinds, isApart: true }, async (venue) => {
    await venue.gather(10_000);
    await venue.pass(10_000);
    const stop = venue.play(everyMs, everyMs < CHANGE_MS ? () => venue.seated[1] : undefined);
    await venue.pass(minutes * 60_000);
    check(venue);
    return stop();
  });
  return runs.flat();
}

function reportWaits(what, seconds) {
  report(`${what}, median`, median(seconds), 's', 5);
  report(`${what}, p95`, percentile(seconds, 0.95), 's', 30);
}

reportWaits('phones kept apart: a change reaches everyone', await waits(['rationed', 'rationed', 'rationed']));

for (const kinds of [['lenient'], ['rationed', 'rationed', 'lenient']]) {
  const seconds = await waits(kinds, { everyMs: 500, minutes: 2 });
  report(`the same at two dice a second, relays ${kinds.join(', ')}: p95`, percentile(seconds, 0.95), 's', 1.5);
}

reportWaits('the same with one rationed relay', await waits(['rationed']));
let untold = 0;
const check = ({ seated }) => {
  const isTold = ([dead, refusing]) => dead.state === 'unreachable' && refusing.reason === 'pow: 28 bits needed';
  untold += seated.filter(({ status }) => !isTold(status.relays)).length;
};
reportWaits('the same with one dead and one refusing', await waits(['dead', 'refusing', 'rationed'], { check }));
report('phones whose status does not say which fail, and why', untold, 'phones', 0);

// What one more d0 event costs to fold, early in a table's life and after years of it. In Node, unthrottled.

import { d0 } from '../../src/games/d0/ruleset.ts';
import { toRow } from '../../src/log/event.ts';
import { Log } from '../../src/log/log.ts';
import { d0Campaign } from './app/d0-campaign.ts';
import { percentile, report } from './app/report.ts';

const EVENTS = 20_000;
const SAMPLE = 400;

const st = d0Campaign(EVENTS);
const rows = st.log.events.slice(0, EVENTS).map(toRow);
const log = new Log(st.log.table, d0);
const times = rows.map((row) => {
  const start = performance.now();
  log.add([row]);
  return performance.now() - start;
});
report(`folding one d0 event, p95 of the first ${SAMPLE}`, percentile(times.slice(0, SAMPLE), 0.95) * 1000, 'µs', 1000);
report(`folding one d0 event, p95 at ${EVENTS}`, percentile(times.slice(-SAMPLE), 0.95) * 1000, 'µs', 1000);

const start = performance.now();
new Log(st.log.table, d0).add(rows);
console.log(`     reading and folding all ${EVENTS} afresh: ${(performance.now() - start).toFixed(0)} ms`);
console.log(`     the folded state as JSON: ${(JSON.stringify(log.state).length / 1000).toFixed(0)} kB`);

// What one more d0 event costs to fold, early in a table's life and after years of it. In Node, unthrottled.
import { announce } from '../../src/games/d0/announce.ts';
import { makeMove } from '../../src/games/d0/bids.ts';
import { retireCharacter } from '../../src/games/d0/characters.ts';
import { endFrames } from '../../src/games/d0/frames.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { isAvailable, traitsOf } from '../../src/games/d0/sheet.ts';
import { toRow } from '../../src/table/event.ts';
import { Log } from '../../src/table/log.ts';
import { endSession, startSession } from '../../src/table/sessions.ts';
import { VETERAN } from '../d0/sheets.ts';
import { example, make, sheet } from '../d0/support.ts';
import { percentile, report } from './app/report.ts';

const EVENTS = 20_000;
const SAMPLE = 400;
const FRAMES_A_SESSION = 50;

const { st } = example();
const seats = Object.keys(st.state.seats);
const players = Array.from({ length: 5 }, (_, at) => make(st, `Player ${at}`, seats[at % seats.length], VETERAN));
while (st.log.events.length < EVENTS) {
  const session = st.act(startSession(st.seat, seats));
  const opponents = Array.from({ length: 4 }, (_, at) => make(st, `Thug ${at}`, null, 'Big +, Mean, Armed ++, Quick'));
  for (let frame = 0; frame < FRAMES_A_SESSION; frame++) {
    let auction = null;
    const bidders = [players[frame % players.length], opponents[frame % opponents.length]];
    for (const character of bidders) {
      for (const { id } of traitsOf(sheet(st, character)).filter(isAvailable).slice(0, 3)) {
        const first = st.act(makeMove(auction, character, { do: 'bid', trait: id }));
        auction ??= first;
      }
    }
    st.act(announce(auction, bidders[0]));
    st.act(endFrames());
  }
  for (const opponent of opponents) st.act(retireCharacter(opponent, true));
  st.act(endSession(session));
}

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

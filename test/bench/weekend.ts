// An organiser's device through five slots, each table with 400 events, in a world of 100 pages. TABLES=100 tries more.

import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { leaveToWorld } from '../../src/games/fantasy/heirs/leaving.ts';
import { adopt } from '../../src/games/fantasy/heirs/offers.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { giveFact } from '../../src/table/ending/ending.ts';
import { merge, takeNewSeat } from '../../src/table/seats.ts';
import { endSession, startSession } from '../../src/table/sessions.ts';
import { tableOf } from '../campaign/support.ts';
import { hallOf, note, plan } from '../convention/hall.ts';
import { sheet } from '../fantasy/support.ts';
import { seededRoll } from '../support/seeded.ts';
import { playConflictIn } from './app/campaign.ts';
import { median, reportAgainst } from './app/report.ts';

const TABLES = Number(process.env.TABLES ?? 40);
const [SLOTS, EVENTS, PAGES, ALONE] = [5, 400, 100, 3];

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function heap() {
  for (let pass = 0; pass < 2; pass++) collect();
  return process.memoryUsage().heapUsed / 1e6;
}

/** In processor time, with no garbage left over from before. */
async function timed(work) {
  collect();
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const clock = { now: Date.UTC(2026, 0, 1) };
const roll = seededRoll(1);
const olli = tableOf({ Olli: [] }, 1, clock);
for (let at = 0; at < PAGES; at++) olli.act(note(`Place ${at}`, 'The toll is a memory. '.repeat(8)));
const empty = heap();
const hall = await hallOf(olli, fantasy, clock);
const { convention } = hall;
const known = new Map();

/** Six people, who keep their seats from slot to slot, on one phone. One adopts, and two leave their characters to the world. */
async function play(table, at, slot) {
  const gm = await hall.sit(table, 'Door');
  const seats = Array.from({ length: 6 }, (_, chair) => {
    const person = (at * 6 + chair * (1 + 6 * slot)) % (TABLES * 6);
    gm.act(takeNewSeat(`Guest ${person}`, known.get(person)));
    known.set(person, gm.seat);
    return gm.seat;
  });
  const session = gm.act(startSession(gm.seat, seats));
  if (gm.state.list[0]) gm.act(adopt(session, seats[0], gm.state.list[0].id));
  const cast = seats.map((_, chair) => sheet(gm, `Wanderer ${slot}-${at}-${chair}`, { bold: 5, sly: 4 }));
  while (gm.log.size < EVENTS - 15) playConflictIn(gm, session, cast, roll);
  gm.act(giveFact(session, gm.seat, `The ford at ${slot}-${at} is haunted.`));
  for (const character of cast.slice(0, 2)) gm.act(leaveToWorld(character));
  gm.act(endSession(session));
  await hall.hear(gm);
}

async function home(...ids) {
  const { refused } = await convention.bringHome(...ids);
  if (refused) throw new Error(`The world refused a homecoming, at ${hall.world.events} events: ${refused}`);
}

const slots = [];
for (let slot = 1; slot <= SLOTS; slot++) {
  let ids = [];
  const sending = await timed(async () => {
    ids = await hall.plan(Array.from({ length: TABLES }, (_, at) => plan(`Table ${at + 1}`, slot)));
    await hall.deal(ids);
  });
  const sent = median(ids.map((id) => convention.following.get(id).contents().whole.length)) / 1e3;
  for (const [at, id] of ids.entries()) await play(id, at, slot);
  const together = await timed(() => home(...ids.slice(ALONE)));
  convention.rows();
  const [alone, drawn] = [[], []];
  for (const id of ids.slice(0, ALONE)) {
    alone.push(await timed(() => home(id)));
    const start = performance.now();
    convention.rows();
    drawn.push(performance.now() - start);
  }
  const [one, rows] = [median(alone), Math.min(...drawn)];
  await hall.world.isSaved();
  await convention.follow();
  // The guests' phones are kept until their last writes have had a turn.
  await sleep(100);
  slots.push({ sending, sent, together, one, rows, heap: heap() - empty, open: hall.tables.running.length - 1 });
  const { heap: used, open } = slots.at(-1);
  const figures = Object.entries({ sending, 'most home together': together, 'one home alone': one, rows });
  console.log(
    `     slot ${slot}: ${figures.map(([what, ms]) => `${what} ${ms.toFixed(ms < 10 ? 1 : 0)} ms`).join(', ')}, ${sent.toFixed(0)} kB a table, heap ${used.toFixed(0)} MB, ${open} open`,
  );
}

const [first, last] = [slots[0], slots.at(-1)];
reportAgainst('the board’s rows after one homecoming, slot 5', last.rows, 2, first.rows, 'slot 1');
reportAgainst('what one table is sent, slot 5', last.sent, 3, first.sent, 'slot 1', 'kB');
reportAgainst(`sending out and dealing to ${TABLES}, slot 5`, last.sending, 3, first.sending, 'slot 1');
const [one, other] = known.values();
console.log(
  `     saying that two seats are one person: ${(await timed(() => hall.world.act(merge(one, other)))).toFixed(0)} ms`,
);
const before = heap();
const fresh = await hall.boardOn(hall.page(hall.store));
await fresh.convention.follow();
await Promise.all(fresh.tables.running.map((table) => table.whenLive()));
const name = `a fresh start with the world and ${fresh.tables.running.length - 1} tables`;
reportAgainst('the heap after slot 5, with the disk', last.heap, 1.5, heap() - before, name, 'MB');
process.exit();

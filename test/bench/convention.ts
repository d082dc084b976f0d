// A hall of 2 tables and one of 20, on the built-in relay over loopback: what a guest pays, and what the board uses.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Convention } from '../../src/app/convention/convention.ts';
import { foundTable } from '../../src/app/runtime/founding.ts';
import { inviteOf } from '../../src/app/runtime/record.ts';
import { leaveToWorld } from '../../src/games/fantasy/heirs/leaving.ts';
import { addEntry } from '../../src/games/fantasy/list/by-hand.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { makeSheet } from '../../src/games/fantasy/sheets.ts';
import { LIMITS } from '../../src/server/limits.ts';
import { startServer } from '../../src/server/server.ts';
import { inTurn } from '../../src/table/convention/deal.ts';
import { NO_LISTING } from '../../src/table/convention/state.ts';
import { device, newId, note, roll, sitDown } from './app/hall.ts';
import { report, reportAgainst } from './app/report.ts';

/** Two guests at each table take turns, which makes as many changes as five who each act every five seconds. */
const [CHANGES, CHANGE_EVERY_MS] = [20, 1000];
const HAND = 2;
const SETTLE_MS = 3000;
const PATIENCE_MS = 60_000;

async function foundWorld(tables, hosts) {
  const [id, actor] = [newId(), { seat: null, device: newId(), now: Date.now, newId, roll }];
  const contents = foundTable(id, actor, 'The Salt Road', 'fantasy', 'Organiser');
  await tables.add({ id, device: actor.device, shared: true, ...hosts }, contents);
  const world = await tables.open(id);
  await world.whenLive();
  for (let at = 0; at < 20 * HAND; at++) {
    const sheet = { name: `Elder ${at}`, traits: [] };
    const [{ makes }] = world.act(makeSheet(sheet, world.seat.peek()));
    for (const action of [addEntry, leaveToWorld]) world.act(action(makes));
  }
  return world;
}

async function hall(count) {
  const server = await startServer();
  const guest = fork(`${import.meta.dirname}/app/hall.ts`, ['guest'], {
    execArgv: ['--import', 'tsx', '--expose-gc'],
    serialization: 'advanced',
  });
  const ask = async (message) => {
    guest.send(message);
    return (await once(guest, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) }))[0];
  };
  const hosts = { relays: [server.relayUrl], stun: [] };
  const { tables, used } = device();
  const board = new Convention({ tables, world: await foundWorld(tables, hosts), game: fantasy });
  const plans = Array.from({ length: count }, (_, at) => ({ name: `Table ${at + 1}`, slot: 1, listing: NO_LISTING }));
  const [ids, hands] = [await board.sendOut(plans, hosts), inTurn(board.undealt(), count)];
  await board.deal(ids.map((table, at) => ({ table, hand: hands[at].slice(0, HAND) })));
  const followed = board.rows().map(({ table }) => table);
  const invites = followed.map(({ record }) => inviteOf(record.peek()));
  await sleep(SETTLE_MS);
  await ask(invites[0]);
  const others = await Promise.all([...invites, ...invites.slice(1)].map(sitDown));
  await sleep(SETTLE_MS);

  const wanted = followed.map(({ events }) => events + CHANGES);
  const [start, messages] = [performance.now(), used.messages];
  for (let change = 0; change < CHANGES; change++) {
    if (change % 2) guest.send('act');
    for (const { table } of change % 2 ? others.slice(count) : others.slice(0, count)) table.act(note());
    await sleep(start + (change + 1) * CHANGE_EVERY_MS - performance.now());
  }
  const behind = () => followed.filter(({ events }, at) => events < wanted[at]).length;
  while (behind() > 0 && performance.now() < start + PATIENCE_MS) await sleep(50);
  const perSecond = ((used.messages - messages) * 1000) / (performance.now() - start);
  await sleep(SETTLE_MS);
  const result = { ...used, perSecond, behind: behind(), guest: await ask('measure'), wanted: wanted[0] };
  guest.disconnect();
  for (const table of [...tables.running, ...others.map(({ table }) => table)]) table.close();
  await server.close();
  return result;
}

const [small, large] = [await hall(2), await hall(20)];
const lacking = [small, large].reduce((sum, { guest, wanted }) => sum + Math.abs(wanted - guest.events), 0);
report('events that the measured guest lacks', lacking, 'of them', 0);
reportAgainst('a guest’s traffic, 20 tables', large.guest.bytes / 1e3, 1.1, small.guest.bytes / 1e3, 'with 2', 'kB');
reportAgainst('a guest’s heap, 20 tables', large.guest.heap / 1e3, 1.02, small.guest.heap / 1e3, 'with 2', 'kB');
report('the board’s connections, for the world and 20 tables', large.sockets, 'opened', 1);
report('its subscriptions at once', large.mostSubscriptions, 'of them', LIMITS.subscriptionsPerSocket);
report('its messages during play', large.perSecond, 'a second', LIMITS.socketRate.perSecond);
report(`refusals${large.refusals[0] ? `, such as ${large.refusals[0]}` : ''}`, large.refusals.length, 'of them', 0);
report('tables that it is behind on', large.behind, 'of them', 0);
console.log(`     the board’s traffic: ${Math.round(large.bytes / 1e3)} kB`);

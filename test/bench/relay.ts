// A convention on one relay, over loopback. [seconds]
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { MAILBOX_KIND, SIGNAL_KIND } from '../../src/sync/relay/nostr.ts';
import { playedTable, playOn } from '../offline/played.ts';
import { buildCommand } from '../server/built-command.ts';
import { author, signed } from '../server/nostr.ts';
import { Network } from '../sync/network.ts';
import { percentile, report } from './app/report.ts';

const SECONDS = 30;
const TABLES = 200;
const PHONES = 6;
const ACT_EVERY_MS = 5000;
const DRAIN_MS = 10_000;
const REPORT_USAGE = 'data:text/javascript,process.on("message",()=>process.send(process.resourceUsage()))';

/** All that one table's phones post, acknowledgements too, from the production sync code with no direct links. */
async function recordTable(seconds) {
  const network = new Network({ seed: 99 });
  const { timeline, relay } = network;
  timeline.now = Date.now();
  const phones = network.phones(PHONES);
  const table = playedTable();
  playOn(table, (PHONES * seconds * 1000) / ACT_EVERY_MS + PHONES);
  const rows = table.replica.rows();
  await network.pass(5000);

  const start = timeline.now;
  const posts = [];
  relay.refuse = (event) => void posts.push({ at: timeline.now - start, event });
  for (const phone of phones) {
    for (let at = table.dice(ACT_EVERY_MS); at < seconds * 1000; at += ACT_EVERY_MS) {
      timeline.after(at, () => phone.replica.add([rows.pop()]));
    }
  }
  await network.pass(seconds * 1000);
  return posts;
}

/** That traffic for every table, each under its own topic and keys, and starting at its own moment. */
function signConvention(posts) {
  const pubkeys = [...new Set(posts.map(({ event }) => event.pubkey))];
  const tables = Array.from({ length: TABLES }, (_, table) => {
    const authors = pubkeys.map((pubkey) => author(`${table} ${pubkey}`));
    const topic = authors[0].pubkey.slice(0, 32);
    const sends = posts.map(({ at, event }) => {
      const phone = pubkeys.indexOf(event.pubkey);
      const tags = event.tags.map((tag) => (tag[0] === 't' ? ['t', topic] : tag));
      const copy = signed({ ...event, tags }, authors[phone]);
      const text = JSON.stringify(['EVENT', copy]);
      return { at: at + (table * ACT_EVERY_MS) / TABLES, table, phone, id: copy.id, text };
    });
    return { topic, sends };
  });
  return { topics: tables.map(({ topic }) => topic), sends: tables.flatMap(({ sends }) => sends) };
}

async function listen(url, topic, onEvent) {
  const socket = new WebSocket(url);
  await once(socket, 'open');
  socket.send(JSON.stringify(['REQ', 'table', { kinds: [MAILBOX_KIND, SIGNAL_KIND], '#t': [topic] }]));
  await once(socket, 'message');
  socket.on('message', (data) => {
    const id = /^\["EVENT".*?"id":"(\w+)"/.exec(data.toString('latin1', 0, 120))?.[1];
    if (id) onEvent(id);
  });
  return socket;
}

/** Delays count from when each event was due, so a sender that falls behind hides nothing. */
async function replay(url, { topics, sends }) {
  const due = new Map();
  const delays = [];
  const sockets = [];
  for (const topic of topics) {
    const arrived = (id) => delays.push(performance.now() - due.get(id));
    sockets.push(await Promise.all(Array.from({ length: PHONES }, () => listen(url, topic, arrived))));
  }
  const start = performance.now();
  for (const { at, table, phone, id, text } of sends.toSorted((a, b) => a.at - b.at)) {
    const wait = start + at - performance.now();
    // Even when late, the phones must go on reading.
    await (wait > 0 ? sleep(wait) : nextTurn());
    due.set(id, start + at);
    sockets[table][phone].send(text);
  }
  const end = performance.now() + DRAIN_MS;
  while (delays.length < sends.length * PHONES && performance.now() < end) await sleep(20);
  for (const socket of sockets.flat()) socket.terminate();
  return delays.sort((a, b) => a - b);
}

const convention = signConvention(await recordTable(SECONDS));
const { folder, cli } = await buildCommand();
const relay = fork(cli, ['--port', '0', '--data', join(folder, 'data')], {
  execArgv: ['--import', REPORT_USAGE],
  silent: true,
});
try {
  const port = /localhost:(\d+)/.exec(String(await once(relay.stdout, 'data')))[1];
  const delays = await replay(`ws://127.0.0.1:${port}/relay`, convention);
  relay.send('usage');
  const [{ maxRSS, userCPUTime, systemCPUTime }] = await once(relay, 'message');
  const events = convention.sends.length;
  const busy = ((userCPUTime + systemCPUTime) / 1e6).toFixed(1);
  console.log(
    `     ${TABLES * PHONES} phones sent ${events} letters in ${SECONDS} s, for ${busy} s of the relay's processor`,
  );
  report('deliveries lost', events * PHONES - delays.length, 'of them', 0);
  report('delivery, p95', percentile(delays, 0.95), 'ms', 100);
  report('the relay’s peak memory', (maxRSS * 1024) / 1e6, 'MB', 300);
} finally {
  relay.kill();
  await once(relay, 'exit');
  rmSync(folder, { recursive: true });
}

// A device in Node, with real time and real sockets. Run by itself, it is one guest whose memory is measured.

import { randomBytes, randomInt } from 'node:crypto';
import { WebSocket } from 'ws';
import { Registry } from '../../../src/app/runtime/registry.ts';
import { fantasy } from '../../../src/games/fantasy/ruleset.ts';
import { writeNote } from '../../../src/table/notes.ts';
import { takeNewSeat } from '../../../src/table/seats.ts';
import { MemoryStore } from '../../support/memory-store.ts';
import { QUIET_PAGE } from '../../support/surroundings.ts';

export const newId = () => randomBytes(8).toString('base64url');
export const roll = (sides) => randomInt(sides) + 1;

function connect(url, listeners, used) {
  const socket = new WebSocket(url).on('error', () => {});
  used.sockets++;
  socket.on('open', listeners.opened).on('close', listeners.closed);
  socket.on('message', (data) => {
    const text = String(data);
    used.bytes += text.length;
    if (/^\["(CLOSED|NOTICE|OK","\w+",false)/.test(text)) used.refusals.push(text);
    listeners.received(text);
  });
  return {
    send(text) {
      const [type, id] = JSON.parse(text);
      if (type === 'REQ') used.subscriptions.add(id);
      if (type === 'CLOSE') used.subscriptions.delete(id);
      used.mostSubscriptions = Math.max(used.mostSubscriptions, used.subscriptions.size);
      used.bytes += text.length;
      used.messages++;
      socket.send(text);
    },
    close() {
      socket.removeAllListeners().on('error', () => {});
      socket.close();
    },
  };
}

/** The app's own registry, and what it has used of the network. With no WebRTC, everything goes by the relay. */
export function device() {
  const used = { sockets: 0, bytes: 0, messages: 0, refusals: [], subscriptions: new Set(), mostSubscriptions: 0 };
  const tables = new Registry({
    ...{ build: 'bench', store: new MemoryStore(), newId, roll },
    platform: {
      now: Date.now,
      after(ms, run) {
        const timer = setTimeout(run, ms);
        return () => clearTimeout(timer);
      },
      random: (length) => new Uint8Array(randomBytes(length)),
      socket: (url, listeners) => connect(url, listeners, used),
      peerConnection: null,
    },
    findRules: async () => fantasy,
    ...QUIET_PAGE,
  });
  return { tables, used };
}

export const note = () => writeNote({ topic: 'place', title: newId(), text: newId(), removed: false });

export async function sitDown(invite) {
  const { tables, used } = device();
  await tables.add({ ...invite, shared: true });
  const table = await tables.open(invite.id);
  await table.whenLive();
  table.act(takeNewSeat('Guest'));
  return { table, used };
}

if (process.argv[2] === 'guest') {
  let guest = null;
  const heap = () => {
    for (let pass = 0; pass < 3; pass++) globalThis.gc();
    return process.memoryUsage().heapUsed;
  };
  process.on('disconnect', () => process.exit());
  process.on('message', async (message) => {
    if (message === 'act') return guest.table.act(note());
    if (message !== 'measure') guest = await sitDown(message);
    process.send({ bytes: guest.used.bytes, heap: heap(), events: guest.table.events });
  });
}

import { once } from 'node:events';
import { EventRepository, EventUtils, LogLevel } from '@nostr-relay/common';
import { NostrRelay } from '@nostr-relay/core';
import { Validator } from '@nostr-relay/validator';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { startServer } from '../../src/server/server.ts';
import { areInStep, Network } from './network.ts';

/** @nostr-relay/core does the protocol and checks signatures. It leaves only the storage to whoever runs it. */
class Memory extends EventRepository {
  events = new Map();
  isSearchSupported = () => false;
  destroy = async () => {};

  upsert(event) {
    const slot = `${event.pubkey} ${EventUtils.extractDTagValue(event)}`;
    const isDuplicate = this.events.get(slot)?.created_at >= event.created_at;
    if (!isDuplicate) this.events.set(slot, event);
    return { isDuplicate };
  }

  find(filter) {
    const topicOf = ({ tags }) => tags.find(([name]) => name === 't')[1];
    return [...this.events.values()].filter(
      (event) => EventUtils.isMatchingFilter(event, filter) && (filter['#t']?.includes(topicOf(event)) ?? true),
    );
  }
}

async function foreignRelay() {
  const relay = new NostrRelay(new Memory(), { logLevel: LogLevel.ERROR, filterResultCacheTtl: 0 });
  const validator = new Validator();
  const invalid = [];
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', (socket) => {
    relay.handleConnection(socket);
    socket.on('close', () => relay.handleDisconnect(socket));
    socket.on('message', (data) =>
      validator.validateIncomingMessage(data).then(
        (message) => relay.handleMessage(socket, message),
        (error) => invalid.push(error.message),
      ),
    );
  });
  await once(server, 'listening');
  onTestFinished(async () => {
    server.close();
    await relay.destroy();
    expect(invalid).toEqual([]);
  });
  return `ws://127.0.0.1:${server.address().port}`;
}

async function ownRelay() {
  const server = await startServer({ root: 'public' });
  onTestFinished(() => server.close());
  return server.relayUrl;
}

/** The same phones as in the simulation, on real time and real sockets. */
function realNetwork(url) {
  const network = new Network({ relays: [url] });
  const timers = new Set();
  const sockets = new Set();
  network.timeline.after = (ms, run) => {
    const timer = setTimeout(run, ms);
    timers.add(timer);
    return () => clearTimeout(timer);
  };
  Object.defineProperty(network.timeline, 'now', { get: Date.now });
  network.relay.connect = (_, { opened, received, closed }) => {
    const socket = new WebSocket(url).on('error', () => {});
    sockets.add(socket);
    socket.on('open', opened).on('close', closed);
    socket.on('message', (data) => received(String(data)));
    const close = () => socket.removeAllListeners('close').removeAllListeners('message').terminate();
    return { send: (text) => socket.send(text), close };
  };
  onTestFinished(() => {
    for (const socket of sockets) socket.removeAllListeners('close').removeAllListeners('message').terminate();
    for (const timer of timers) clearTimeout(timer);
  });
  return network;
}

const until = (check) => expect.poll(check, { timeout: 20_000, interval: 20 }).toBe(true);

describe.each([
  ['@nostr-relay/core', foreignRelay],
  ['our own relay', ownRelay],
])('%s', (_, start) => {
  it('carries changes and signals, and keeps a table in chunks for a phone that comes later', async () => {
    const network = realNetwork(await start());
    const aino = network.phone({ hasWebRtc: true });
    const ben = network.phone({ hasWebRtc: true, skew: -2 * 365 * 24 * 3600 * 1000 });
    await until(() => aino.knows(ben)?.reach === 'direct');
    ben.close().hasWebRtc = false;
    ben.open().write(1000);
    await until(() => areInStep([aino, ben]));

    aino.close();
    const [last] = ben.write();
    ben.sync.expectNewcomer();
    await until(() => ben.sync.memory().bookmarks.length === 1 && ben.status.isPosted);
    ben.close();
    const cleo = network.phone();
    await until(() => cleo.ids.length === 1001);
    expect(cleo.ids).toContain(last);
  });
});

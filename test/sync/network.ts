import { createHash } from 'node:crypto';
import { mergeUpdates } from 'yjs';
import { Replica } from '../../src/replica/replica.ts';
import { TableSync } from '../../src/sync/table-sync.ts';
import { seededIds } from '../support/seeded.ts';
import { FakeRelay } from './fake-relay.ts';
import { FakeConnection } from './fake-webrtc.ts';
import { Timeline } from './timeline.ts';

const DISK_MS = 5;

/** The production sync code on one phone, with a disk that survives `close`. */
export class SyncPhone {
  isOnline = true;
  outages = 0;
  relayBytes = 0;
  skew = 0;
  isDiskStuck = false;
  /** On another network, from which no direct link can be made. */
  isApart = false;
  disk = [];
  memory;
  sync = null;

  constructor(network, { hasWebRtc = false, invite = network.invite, skew = 0, socket, isFollowing } = {}) {
    Object.assign(this, { network, hasWebRtc, invite, skew, socket, isFollowing, device: network.newId() });
  }

  open() {
    const { timeline, relays } = this.network;
    const replica = new Replica(timeline.roll(2 ** 31));
    for (const update of this.disk) replica.apply(update, 'disk');
    const unwritten = [];
    replica.onUpdate((update) => unwritten.push(update));
    const afterStored = (callback) =>
      timeline.after(DISK_MS, () => {
        if (this.replica !== replica || !this.sync) return;
        if (this.isDiskStuck) return afterStored(callback);
        this.disk.push(...unwritten.splice(0));
        callback();
      });
    this.replica = replica;
    this.sync = new TableSync({
      invite: this.invite,
      device: this.device,
      replica,
      afterStored,
      memory: this.memory,
      remember: (memory) => {
        this.memory = JSON.parse(JSON.stringify(memory));
      },
      changed: () => {},
      isFollowing: () => this.isFollowing,
      platform: {
        now: () => timeline.now + this.skew,
        after: timeline.after,
        random: timeline.random,
        socket: this.socket ?? ((url, listeners) => relays.get(url).connect(this, listeners)),
        peerConnection: this.hasWebRtc ? () => new FakeConnection(this.network, this) : null,
      },
    });
    return this;
  }

  /** A kill: nothing more is written or said. */
  close() {
    this.sync.stop();
    this.sync = null;
    return this;
  }

  cut() {
    this.isOnline = false;
    this.outages++;
  }

  /** Adds events that do not compress to nothing, and gives their ids. */
  write(count = 1) {
    const { newId } = this.network;
    const rows = Array.from({ length: count }, () => [newId(), { words: newId() + newId() + newId() }]);
    this.replica.add(rows);
    return rows.map(([id]) => id);
  }

  /** Adds one event of about that many letters, which hardly compress. */
  writeNote(length) {
    const { newId, timeline } = this.network;
    const noise = createHash('shake256', { outputLength: Math.ceil(length * 0.75) }).update(timeline.random(8));
    this.replica.add([[newId(), { words: noise.digest('base64') }]]);
  }

  get ids() {
    return this.replica
      .rows()
      .map(([id]) => id)
      .sort();
  }

  get status() {
    return this.sync.status();
  }

  knows(other) {
    return this.status.phones.find(({ device }) => device === other.device);
  }
}

export class Network {
  connections = [];
  keepsPhonesApart = false;

  constructor({ seed = 1, relays = ['ws://relay.test'] } = {}) {
    this.timeline = new Timeline(seed);
    this.newId = seededIds(this.timeline.roll);
    this.invite = { id: this.newId(), key: this.timeline.random(32), keyNumber: 1, relays, stun: [] };
    this.relays = new Map(relays.map((url) => [url, new FakeRelay(this.timeline)]));
    [this.relay] = this.relays.values();
  }

  pass(ms) {
    return this.timeline.pass(ms);
  }

  phone(options) {
    return new SyncPhone(this, options).open();
  }

  phones(count, options) {
    return Array.from({ length: count }, () => this.phone(options));
  }

  /** A bare pipe between two phones. `carry` gives the copies of a message that arrive, each with its delay. */
  wire(one, other, carry = (bytes) => [[bytes, 2]]) {
    const wire = { bytes: 0 };
    const end = (phone, to) =>
      phone.sync.attach({
        send: (sealed) => {
          wire.bytes += sealed.length;
          for (const [bytes, ms] of carry(sealed)) this.timeline.after(ms, () => ports[to].receive(bytes));
        },
      });
    const ports = [end(one, 1), end(other, 0)];
    return wire;
  }

  /** What scanning each other's codes does. */
  async pair(one, other) {
    const [caller, called] = [one, other].map((phone) => new FakeConnection(this, phone));
    for (const end of [caller, called]) {
      const channel = end.createDataChannel();
      channel.onopen = () => end.phone.sync.adopt(end, channel);
      await end.setLocalDescription();
    }
    await called.setRemoteDescription({ type: 'offer', ...caller.localDescription });
    await caller.setRemoteDescription({ type: 'answer', ...called.localDescription });
  }
}

/** Every phone holds the same events, and knows that every other does. */
export const areInStep = (phones) =>
  phones.every((phone) =>
    phones.every((other) => other === phone || (`${other.ids}` === `${phone.ids}` && phone.knows(other)?.lacks === 0)),
  );

/** Makes the table as old as that many page loads. */
export function age(phone, loads) {
  const { timeline, newId } = phone.network;
  const updates = Array.from({ length: loads }, (_, load) => {
    const earlier = new Replica(timeline.roll(2 ** 31));
    earlier.add([[newId(), load]]);
    return earlier.diff();
  });
  // Thousands, one at a time, would take long.
  const step = Math.ceil(loads / 500) ** 2;
  for (let at = 0; at < loads; at += step) phone.replica.apply(mergeUpdates(updates.slice(at, at + step)), 'elsewhere');
}

import { createHash } from 'node:crypto';
import { foundTable } from '../../src/app/runtime/founding.ts';
import { Registry } from '../../src/app/runtime/registry.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { setPicture } from '../../src/table/pictures/events.ts';
import { beginScene } from '../../src/table/stage/beats.ts';
import { MemoryStore } from '../support/memory-store.ts';
import { QUIET_PAGE } from '../support/surroundings.ts';
import { FakeConnection } from '../sync/fake-webrtc.ts';
import { Venue } from '../sync/venue.ts';

/** Bytes that do not compress, as a JPEG's do not. */
export const noise = (seed, size = 120_000) => ({
  bytes: new Uint8Array(createHash('shake256', { outputLength: size }).update(`${seed}`).digest()),
  width: 1600,
  height: 1200,
});

/** The app's own registry and runtime on one phone. */
class Phone {
  store = new MemoryStore();
  isOnline = true;
  outages = 0;
  relayBytes = 0;
  skew = 0;
  errors = [];
  #shows = new Set();

  constructor(room, hasWebRtc) {
    Object.assign(this, { room, hasWebRtc });
    this.load();
  }

  load() {
    const { timeline, newId, relays } = this.room;
    this.tables = new Registry({
      ...QUIET_PAGE,
      build: 'one',
      store: this.store,
      platform: {
        now: () => timeline.now + this.skew,
        after: timeline.after,
        random: timeline.random,
        socket: (url, listeners) => relays.get(url).connect(this, listeners),
        peerConnection: this.hasWebRtc ? () => new FakeConnection(this.room, this) : null,
      },
      newId,
      roll: timeline.roll,
      clientId: timeline.roll(2 ** 31),
      findRules: async () => fantasy,
      onVisibility: (listener) => this.#shows.add(listener) && (() => this.#shows.delete(listener)),
      report: (error) => {
        if (!(error instanceof DOMException)) throw error;
        this.errors.push(error);
      },
    });
  }

  async open() {
    this.table = await this.tables.open(this.room.invite.id);
    await this.room.pass(200);
    return this;
  }

  close() {
    for (const table of this.tables.running) table.close();
    this.load();
  }

  /** The screen comes on, that much later by its clock. */
  async wake(ms = 0) {
    this.skew += ms;
    for (const listener of this.#shows) listener(true);
    await this.room.pass(200);
  }

  get disk() {
    return this.store.pictureDisk(this.room.invite);
  }

  get hashes() {
    return [...this.disk.rows.keys()].sort();
  }

  /** Begins a scene with that picture. */
  async place(jpeg) {
    const picture = await this.table.pictures.add(jpeg);
    const [{ id: on }] = this.table.act(beginScene(`Scene ${this.room.newId()}`));
    const [{ id: event }] = this.table.act(setPicture(on, picture));
    return { ...picture, on, event };
  }
}

/** One table. A relay of the kind `own` says that it does not ration. */
export class Room extends Venue {
  constructor({ kinds = ['own'], ...options } = {}) {
    super({ ...options, kinds });
  }

  async pass(ms) {
    for (const step of [0, ms]) await new Promise(setImmediate).then(() => this.timeline.pass(step));
    await new Promise(setImmediate);
  }

  async arrive({ hasWebRtc = false, founds = this.seated.length === 0 } = {}) {
    const phone = new Phone(this, hasWebRtc);
    const { timeline, newId, invite } = this;
    const actor = { seat: null, device: newId(), now: () => timeline.now, newId, roll: timeline.roll };
    const contents = founds ? foundTable(invite.id, actor, 'Salt', 'fantasy', 'Aino', { clientId: 1 }) : undefined;
    await phone.tables.add({ ...invite, device: actor.device, shared: true }, contents);
    this.seated.push(await phone.open());
    if (contents) phone.table.sharing.peek().sync.expectNewcomer();
    await this.pass(5000);
    return phone;
  }

  async seat(count, options) {
    for (let phone = 0; phone < count; phone++) await this.arrive(options);
    return this.seated;
  }

  /** The events that hold a piece of a picture, of all that were offered to the relays. */
  get piecesPosted() {
    return [...this.relays.values()].flatMap(({ offered }) => offered.filter(isPiece));
  }

  /** In seconds, until every phone has that many pictures. Infinity after `most`. */
  async timeUntilAllHave(count, most = 60) {
    for (let seconds = 0; seconds <= most; seconds += 0.5) {
      if (this.seated.every(({ hashes }) => hashes.length >= count)) return seconds;
      await this.pass(500);
    }
    return Number.POSITIVE_INFINITY;
  }
}

export const isPiece = ({ tags, content }) => /^[\da-f]{24}\.\d+$/.test(tags[0][1]) && content !== '-';

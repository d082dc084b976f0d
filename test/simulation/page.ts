import { Engine } from '../../src/app/engine.ts';
import { TableSync } from '../../src/sync/table-sync.ts';
import { gameOf } from '../../src/table/table.ts';
import { FakeConnection } from '../sync/fake-webrtc.ts';

/** One page load: the production engine and sync, wired as the app wires them. It can sleep, and be killed. */
export class Page {
  sync = null;
  isAlive = true;
  isAsleep = false;
  /** How many more callbacks it gets before it is killed. */
  fuse = Number.POSITIVE_INFINITY;
  /** For the fake relay: each outage leaves the open sockets dead. */
  outages = 0;
  relayBytes = 0;
  #frozen = [];
  #shown = [];

  constructor(phone) {
    const { run, device } = phone;
    Object.assign(this, { phone, run });
    const clientId = run.roll(2 ** 31);
    const world = { table: run.invite.id, device, now: phone.now, newId: run.newId, roll: run.roll, clientId };
    this.engine = new Engine({ ...world, disk: this.#disk(), later: (job, ms) => this.after(ms, job) });
    const { replica, journal } = this.engine;
    replica.onRows((rows) => this.#shown.push(...rows.map(([id]) => id)));
    journal.onSaving((saving) => {
      if (saving !== 'saved') return;
      this.#noteSaved();
      for (const tab of phone.pages) if (tab !== this) tab.after(run.roll(20), () => tab.catchUp());
    });
    const mustHold = [...phone.saved];
    const load = () =>
      journal.load().then(
        () => this.#start(mustHold),
        () => this.after(500, load),
      );
    load();
  }

  get isOnline() {
    return this.phone.isOnline && this.isAlive && !this.isAsleep;
  }

  get isReady() {
    return this.sync !== null && !this.isAsleep;
  }

  get ids() {
    return this.engine.replica.rows().map(([id]) => id);
  }

  /** Everything that reaches the page from outside comes through here. */
  enter(job) {
    if (this.isAsleep) this.#frozen.push(job);
    else if (this.fuse-- === 0) this.kill();
    else if (this.isAlive) job();
  }

  after = (ms, job) => {
    let isWanted = true;
    const cancel = this.run.timeline.after(ms, () => this.enter(() => isWanted && job()));
    return () => {
      isWanted = false;
      cancel();
    };
  };

  /** Reads what another tab stored. As in the app, a failed read is made up for by the next. */
  async catchUp(compactAt = Number.POSITIVE_INFINITY) {
    const { journal } = this.engine;
    try {
      await journal.load();
      this.#noteSaved();
      await journal.compactIfDue(compactAt);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
    }
  }

  sleep(isWarned) {
    if (isWarned) this.sync?.sleep();
    this.isAsleep = true;
  }

  wake() {
    if (!this.isAsleep) return;
    this.isAsleep = false;
    for (const job of this.#frozen.splice(0)) this.after(0, job);
    this.sync?.wake();
    void this.catchUp();
  }

  kill() {
    this.isAlive = false;
    this.phone.pages = this.phone.pages.filter((page) => page !== this);
  }

  #noteSaved() {
    if (this.engine.journal.saving === 'saved') for (const id of this.#shown.splice(0)) this.phone.saved.add(id);
  }

  /** A call reaches the disk some time after it is made, and its answer later still. A kill can fall anywhere. */
  #disk() {
    const { phone, run } = this;
    const { disk } = phone;
    const slowly =
      (call) =>
      (...given) =>
        new Promise((resolve, reject) => {
          const trouble = phone.diskTrouble;
          const isWrite = call === 'append' || call === 'compact';
          const fails = trouble === 'dying' || (isWrite && (trouble === 'full' || trouble === 'unsure'));
          const error = fails && new DOMException('', trouble === 'full' ? 'QuotaExceededError' : 'UnknownError');
          const delay = () => run.roll(trouble === 'slow' ? 3_000 : 10);
          this.after(delay(), () => {
            // "Unsure": the write goes through, and is reported as failed.
            const answer = fails && trouble !== 'unsure' ? null : disk[call](...given);
            this.after(delay(), () => (fails ? reject(error) : resolve(answer)));
          });
        });
    return Object.fromEntries(['read', 'spares', 'append', 'compact'].map((call) => [call, slowly(call)]));
  }

  #start(mustHold) {
    const { engine, phone, run } = this;
    const { replica, journal } = engine;
    const held = new Set(this.ids);
    const missing = mustHold.filter((id) => !held.has(id) && phone.saved.has(id));
    run.expect(
      missing.length === 0,
      `${phone.name} restarted without ${missing.length} events that it showed as saved`,
    );
    this.#noteSaved();

    const follow = () => !engine.log && engine.follow(run.rules);
    if (gameOf(run.invite.id, replica.rows())) follow();
    else replica.onRows((rows) => gameOf(run.invite.id, rows) && this.after(1, follow));

    this.sync = new TableSync({
      invite: run.invite,
      device: phone.device,
      replica,
      afterStored: (callback) => void journal.whenSaved().then(callback),
      memory: phone.memory && JSON.parse(phone.memory),
      remember: (memory) => {
        if (!phone.diskTrouble) phone.memory = JSON.stringify(memory);
      },
      changed: () => {},
      world: {
        now: phone.now,
        after: this.after,
        random: run.timeline.random,
        socket: (url, listeners) => this.#socket(url, listeners),
        peerConnection: phone.hasWebRtc ? () => this.#connection() : null,
      },
    });
  }

  #socket(url, listeners) {
    let isOpen = true;
    const heard = (name) => (text) => this.enter(() => isOpen && listeners[name](text));
    const relay = this.run.relays.get(url);
    const { send, close } = relay.connect(this, {
      opened: heard('opened'),
      received: heard('received'),
      closed: heard('closed'),
    });
    return {
      send,
      close: () => {
        isOpen = false;
        close();
      },
    };
  }

  #connection() {
    const { run, phone } = this;
    const network = {
      timeline: run.timeline,
      connections: run.connections,
      get keepsPhonesApart() {
        return connection.other.phone.phone.side !== phone.side;
      },
    };
    const connection = new FakeConnection(network, this);
    return connection;
  }
}

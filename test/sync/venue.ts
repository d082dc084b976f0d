import { rationing } from './fake-relay.ts';
import { Network } from './network.ts';

export const THREE = ['ws://a.test', 'ws://b.test', 'ws://c.test'];

/** What a relay may be like. */
export const KINDS = {
  rationed: (relay, timeline) => Object.assign(relay, { refuse: rationing(timeline) }),
  lenient: () => {},
  own: (relay) => Object.assign(relay, { isUnrationed: true }),
  dead: (relay) => relay.stop(),
  refusing: (relay) => Object.assign(relay, { refuse: () => 'pow: 28 bits needed' }),
};

/** One table behind one address, with a relay of each of those kinds. */
export class Venue extends Network {
  seated = [];

  constructor({ seed = 1, urls = THREE, kinds = ['rationed', 'rationed', 'rationed'], isApart = false } = {}) {
    super({ seed, relays: urls.slice(0, kinds.length) });
    this.keepsPhonesApart = isApart;
    for (const [at, relay] of [...this.relays.values()].entries()) KINDS[kinds[at]](relay, this.timeline);
  }

  /** Every event offered to any relay, taken or not. */
  get spent() {
    return [...this.relays.values()].reduce((sum, { offered }) => sum + offered.length, 0);
  }

  get links() {
    return this.seated.flatMap(({ status }) => status.phones.filter(({ reach }) => reach === 'direct')).length / 2;
  }

  async found(events = 30) {
    const founder = this.phone({ hasWebRtc: true });
    this.seated.push(founder);
    founder.write(events);
    founder.sync.expectNewcomer();
    await this.pass(5000);
  }

  /** The newcomer takes a seat a moment later, which is a change. */
  join() {
    const phone = this.phone({ hasWebRtc: true });
    this.seated.push(phone);
    this.timeline.after(3000, () => {
      phone.write();
      phone.sync.setSeat(this.newId());
    });
  }

  async gather(gapMs) {
    await this.found();
    for (let guest = 0; guest < 5; guest++) {
      if (guest > 0) await this.pass(gapMs);
      this.join();
    }
  }

  /** Makes a change that often until the returned function is called, which gives each one's wait for the last phone. */
  play(everyMs, writer = () => this.seated[this.timeline.roll(this.seated.length) - 1]) {
    const changes = new Map();
    const watched = new Set();
    const change = () => {
      for (const { replica } of this.seated.filter((phone) => !watched.has(phone) && watched.add(phone)))
        replica.onRows((rows) => {
          for (const [id] of rows) changes.get(id)?.arrivals.push(this.timeline.now);
        });
      changes.set(writer().write()[0], { at: this.timeline.now, arrivals: [] });
      cancel = this.timeline.after(everyMs, change);
    };
    let cancel = this.timeline.after(everyMs, change);
    return async () => {
      cancel();
      await this.pass(180_000);
      return [...changes.values()].map(({ at, arrivals }) =>
        arrivals.length < this.seated.length - 1 ? Number.POSITIVE_INFINITY : (Math.max(...arrivals) - at) / 1000,
      );
    };
  }

  /** In seconds, up to five minutes. */
  async timeToLink() {
    const all = (this.seated.length * (this.seated.length - 1)) / 2;
    let seconds = 0;
    for (; this.links < all && seconds < 300; seconds += 0.25) await this.pass(250);
    return seconds;
  }
}

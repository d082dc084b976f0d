const LATENCY_MS = 20;

const tag = (event, name) => event.tags.find(([key]) => key === name)?.[1];
const matches = (filter, event) =>
  !filter.ids &&
  filter.kinds.includes(event.kind) &&
  (filter.authors?.includes(event.pubkey) ?? true) &&
  ['t', 'd', 'l'].every((name) => filter[`#${name}`]?.includes(tag(event, name)) ?? true);

/** The most that strfry gives for one filter. */
const MOST_EVENTS = 500;

/** Refusals for a relay that allows an address so many events in any minute. Every phone is behind one address. */
export function rationing(timeline, allowance = 8) {
  let taken = [];
  return () => {
    taken = taken.filter((at) => timeline.now - at < 60_000);
    if (taken.length >= allowance) return 'rate-limited: you are noting too much';
    taken.push(timeline.now);
  };
}

/** Refusals as strfry words them, for events whose time is off. */
export const strfryClock = (timeline) => (event) => {
  const ahead = event.created_at - timeline.now / 1000;
  if (ahead > 900) return 'invalid: created_at too late';
  if (event.kind < 30_000 && ahead < -60) return 'invalid: ephemeral event expired';
  if (ahead < -3 * 365 * 86_400) return 'invalid: created_at too early';
  if (hasExpired(event, timeline)) return 'invalid: event expired';
};

const hasExpired = (event, timeline) => tag(event, 'expiration') <= timeline.now / 1000;

/** A Nostr relay on the timeline, with the faults that real ones have. */
export class FakeRelay {
  kept = new Map();
  /** Every event that a phone offered. */
  offered = [];
  isUp = true;
  /** It says yes to events and drops them. */
  swallows = false;
  /** It says yes to events and passes them on, but keeps none. */
  keepsNothing = false;
  /** It says so when it keeps an event, as the app's own relay does. */
  isUnrationed = false;
  /** Gives the reason for refusing an event, if any. */
  refuse = (_event) => undefined;
  /** A second source of refusals, for an address's allowance. */
  ration = undefined;
  /** How many subscriptions are left without their end mark. */
  unended = 0;
  /** How many subscriptions a socket may have. */
  mostSubscriptions = Number.POSITIVE_INFINITY;
  #clients = new Set();

  constructor(timeline) {
    this.timeline = timeline;
  }

  /** A socket that was open while its phone was offline stays dead for good, and never says so. */
  connect(phone, listeners) {
    const client = { phone, subscriptions: new Map(), isOpen: true, outage: phone.outages };
    const carry = (text, deliver) => {
      phone.relayBytes += text.length;
      // Through a short cut a socket lives, and delivers both ways late.
      const stall = Math.max(0, (phone.stalledUntil ?? 0) - this.timeline.now);
      const delay = stall + this.timeline.queue(text.length) + LATENCY_MS;
      this.timeline.after(delay, () => phone.isOnline && client.outage === phone.outages && deliver());
    };
    client.sayRaw = (text) => carry(text, () => client.isOpen && listeners.received(text));
    client.say = (...frame) => client.sayRaw(JSON.stringify(frame));
    client.drop = () => carry('', () => client.isOpen && listeners.closed());
    this.timeline.after(LATENCY_MS, () => {
      if (!client.isOpen) return;
      if (!this.isUp || !phone.isOnline) return listeners.closed();
      client.outage = phone.outages;
      this.#clients.add(client);
      listeners.opened();
    });
    return {
      send: (text) => carry(text, () => !client.isDropped && this.isUp && this.#hear(client, JSON.parse(text))),
      close: () => {
        client.isOpen = false;
        this.#clients.delete(client);
      },
    };
  }

  /** Drops every socket and forgets everything. */
  stop() {
    this.isUp = false;
    this.kept.clear();
    for (const client of this.#clients) Object.assign(client, { isDropped: true }).drop();
    this.#clients.clear();
  }

  /** How many subscriptions each of that phone's sockets has. */
  socketsOf(phone) {
    return [...this.#clients].flatMap((client) => (client.phone === phone ? client.subscriptions.size : []));
  }

  broadcast(text) {
    for (const client of this.#clients) client.sayRaw(text);
  }

  #hear(client, [type, subject, filter]) {
    if (type === 'EVENT') return client.say('OK', subject.id, ...this.#publish(subject));
    if (type === 'CLOSE') return client.subscriptions.delete(subject);
    if (client.subscriptions.size >= this.mostSubscriptions)
      return client.say('CLOSED', subject, 'restricted: too many');
    client.subscriptions.set(subject, filter);
    const found = [...this.kept.values()].filter(
      (event) => matches(filter, event) && !hasExpired(event, this.timeline),
    );
    for (const event of found.sort((a, b) => b.created_at - a.created_at).slice(0, filter.limit ?? MOST_EVENTS))
      client.say('EVENT', subject, event);
    if (this.unended-- <= 0) client.say('EOSE', subject);
  }

  #publish(event) {
    this.offered.push(event);
    const refusal =
      JSON.stringify(['EVENT', event]).length > 16 * 1024
        ? 'invalid: too large'
        : this.refuse(event) || this.ration?.();
    if (refusal) return [false, refusal];
    if (hasExpired(event, this.timeline))
      return [false, `invalid: event has expired; now=${Math.floor(this.timeline.now / 1000)}`];
    if (this.swallows) return [true, ''];
    if (event.kind >= 30000 && !this.keepsNothing) {
      const slot = `${event.pubkey} ${tag(event, 'd')}`;
      if (this.kept.get(slot)?.created_at >= event.created_at) return [false, 'duplicate: have a newer event'];
      this.kept.set(slot, event);
    }
    for (const client of this.#clients)
      for (const [name, filter] of client.subscriptions) if (matches(filter, event)) client.say('EVENT', name, event);
    return [true, this.isUnrationed && event.kind >= 30000 ? 'unrationed: kept' : ''];
  }
}

const LATENCY_MS = 20;

const tag = (event, name) => event.tags.find(([key]) => key === name)?.[1];
const matches = (filter, event) =>
  !filter.ids && filter.kinds.includes(event.kind) && (filter['#t']?.includes(tag(event, 't')) ?? true);

/** A Nostr relay on the timeline, with the faults that real ones have. */
export class FakeRelay {
  kept = new Map();
  /** Every event that a phone offered. */
  offered = [];
  isUp = true;
  /** Gives the reason for refusing an event, if any. */
  refuse = (_event) => undefined;
  /** How many subscriptions are left without their end mark. */
  unended = 0;
  #clients = new Set();

  constructor(timeline) {
    this.timeline = timeline;
  }

  /** A socket that was open while its phone was offline stays dead for good, and never says so. */
  connect(phone, listeners) {
    const client = { phone, subscriptions: new Map(), isOpen: true, outage: phone.outages };
    const carry = (text, deliver) => {
      phone.relayBytes += text.length;
      this.timeline.after(LATENCY_MS, () => phone.isOnline && client.outage === phone.outages && deliver());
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

  broadcast(text) {
    for (const client of this.#clients) client.sayRaw(text);
  }

  #hear(client, [type, subject, filter]) {
    if (type === 'EVENT') return client.say('OK', subject.id, ...this.#publish(subject));
    if (type === 'CLOSE') return client.subscriptions.delete(subject);
    client.subscriptions.set(subject, filter);
    for (const event of this.kept.values()) if (matches(filter, event)) client.say('EVENT', subject, event);
    if (this.unended-- <= 0) client.say('EOSE', subject);
  }

  #publish(event) {
    this.offered.push(event);
    const refusal = JSON.stringify(['EVENT', event]).length > 16 * 1024 ? 'invalid: too large' : this.refuse(event);
    if (refusal) return [false, refusal];
    if (event.kind >= 30000) {
      const slot = `${event.pubkey} ${tag(event, 'd')}`;
      if (this.kept.get(slot)?.created_at >= event.created_at) return [false, 'duplicate: have a newer event'];
      this.kept.set(slot, event);
    }
    for (const client of this.#clients)
      for (const [name, filter] of client.subscriptions) if (matches(filter, event)) client.say('EVENT', name, event);
    return [true, ''];
  }
}

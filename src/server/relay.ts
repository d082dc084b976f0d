import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import * as v from 'valibot';
import { WebSocketServer } from 'ws';
import { Client, type Subscription } from './client.ts';
import { EventSchema, expiryOf, isEphemeral, isSigned, type NostrEvent } from './event.ts';
import { FiltersSchema, isNarrow, matches } from './filter.ts';
import { Bucket, type Limits } from './limits.ts';
import type { Mailbox } from './mailbox.ts';
import { SubscriptionIndex } from './subscription-index.ts';

const SWEEP_MS = 45_000;
const SLOW_DOWN = 'rate-limited: slow down';
/** Phones send pictures at full speed only to a relay that says this. */
const UNRATIONED = 'unrationed: kept';
const NOT_STORED = 'error: the relay cannot write to its disk';

type Answer = (accepted: boolean, reason: string) => void;

const Name = v.pipe(v.string(), v.minLength(1), v.maxLength(64));
const MessageSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([
    v.tuple([v.literal('EVENT'), v.looseObject({ id: Name })]),
    v.looseTuple([v.literal('REQ'), Name]),
    v.tuple([v.literal('CLOSE'), Name]),
  ]),
);

const seconds = (): number => Date.now() / 1000;

export function refuse(socket: Duplex, status: string): void {
  socket.on('error', () => socket.destroy());
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
}

/** A Nostr relay (NIP-01, with NIP-40's expiry) whose every resource is bounded. */
export class Relay {
  readonly #limits: Limits;
  readonly #mailbox: Mailbox;
  readonly #sockets: WebSocketServer;
  readonly #clients = new Set<Client>();
  readonly #index = new SubscriptionIndex<Subscription>();
  readonly #unsent = { bytes: 0 };
  readonly #addresses = new Map<string, { sockets: number; bucket: Bucket }>();
  readonly #sweeper = setInterval(() => this.#sweep(), SWEEP_MS);

  constructor(limits: Limits, mailbox: Mailbox) {
    this.#limits = limits;
    this.#mailbox = mailbox;
    this.#sockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: limits.messageBytes });
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const from = request.socket.remoteAddress ?? '';
    const address = this.#addresses.get(from) ?? { sockets: 0, bucket: new Bucket(this.#limits.addressRate) };
    if (this.#clients.size >= this.#limits.sockets || address.sockets >= this.#limits.socketsPerAddress) {
      refuse(stream, '429 Too Many Requests');
      return;
    }
    this.#sockets.handleUpgrade(request, stream, head, (socket) => {
      const client = new Client(socket, stream, {
        limits: this.#limits,
        index: this.#index,
        addressBucket: address.bucket,
        unsent: this.#unsent,
      });
      this.#clients.add(client);
      this.#addresses.set(from, address);
      address.sockets++;
      socket.on('message', (data) => this.#hear(client, String(data)));
      socket.on('close', () => {
        this.#clients.delete(client);
        address.sockets--;
      });
    });
  }

  close(): void {
    clearInterval(this.#sweeper);
    this.#mailbox.close();
    for (const client of this.#clients) client.drop();
  }

  #hear(client: Client, text: string): void {
    const mayAsk = client.mayAsk();
    const { success, output: message } = v.safeParse(MessageSchema, text, { abortEarly: true });
    if (!success) client.say('NOTICE', 'invalid: not an EVENT, REQ or CLOSE message');
    else if (message[0] === 'CLOSE') client.unsubscribe(message[1]);
    else if (message[0] === 'EVENT') {
      const answer: Answer = (accepted, reason) => client.say('OK', message[1].id, accepted, reason);
      if (mayAsk) this.#publish(client, message[1], answer);
      else answer(false, SLOW_DOWN);
    } else {
      const [, id, ...filters] = message;
      client.unsubscribe(id);
      const refusal = mayAsk ? this.#subscribe(client, id, filters) : SLOW_DOWN;
      if (refusal) client.say('CLOSED', id, refusal);
    }
  }

  // An event's own time is never refused: with no internet, this computer's clock may be the wrong one.
  #publish(client: Client, unchecked: unknown, answer: Answer): void {
    const { success, output: event } = v.safeParse(EventSchema, unchecked, { abortEarly: true });
    if (!success) answer(false, 'invalid: malformed event');
    else if (!isSigned(event)) answer(false, 'invalid: wrong id or signature');
    else if (isEphemeral(event)) {
      this.#deliver(event, JSON.stringify(event));
      answer(true, '');
    } else if (expiryOf(event) <= seconds()) answer(false, `invalid: event has expired; now=${Math.floor(seconds())}`);
    else this.#keep(client, event, answer);
  }

  /** Those who are listening wait for no disk. Only the sender's answer does. */
  #keep(client: Client, event: NostrEvent, answer: Answer): void {
    const json = JSON.stringify(event);
    const outcome = this.#mailbox.put(event, json, seconds(), client.share);
    if (outcome === 'kept' || outcome === 'failed') this.#deliver(event, json);
    this.#mailbox.afterCommit((isStored) => {
      if (!isStored || outcome === 'failed') answer(false, NOT_STORED);
      else if (outcome === 'outdated') answer(false, 'duplicate: have a newer event');
      else answer(true, outcome === 'repeated' ? 'duplicate: already have this event' : UNRATIONED);
    });
  }

  #deliver(event: NostrEvent, json: string): void {
    for (const { filters, deliver } of this.#index.of(event)) {
      if (filters.some((filter) => matches(filter, event))) deliver(json);
    }
  }

  /** Returns the refusal, if any. */
  #subscribe(client: Client, id: string, unchecked: unknown[]): string | null {
    const { success, output: filters } = v.safeParse(FiltersSchema, unchecked, { abortEarly: true });
    if (!success) return 'invalid: malformed or oversized filters';
    if (!filters.every(isNarrow)) return 'restricted: name a tag, an author or an id';
    if (client.isFull) return 'restricted: too many subscriptions';
    void client.subscribe(id, filters, this.#mailbox.find(filters, seconds()));
    return null;
  }

  #sweep(): void {
    this.#mailbox.sweep(seconds());
    for (const client of this.#clients) client.probe();
    for (const [from, { sockets }] of this.#addresses) if (sockets === 0) this.#addresses.delete(from);
  }
}

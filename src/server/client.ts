import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Filter } from './filter.ts';
import { Bucket, type Limits } from './limits.ts';
import type { Share } from './mailbox.ts';
import type { SubscriptionIndex } from './subscription-index.ts';

const BATCH_BYTES = 8192;

export interface Subscription {
  filters: Filter[];
  deliver(json: string, onSent?: () => void): void;
}

interface ClientSetup {
  limits: Limits;
  index: SubscriptionIndex<Subscription>;
  addressBucket: Bucket;
  /** Shared by all of a relay's clients. */
  unsent: { bytes: number };
}

/** One socket to the relay, with its subscriptions. */
export class Client {
  readonly share: Share = { bytes: 0, slots: new Map() };
  readonly #subscriptions = new Map<string, Subscription>();
  readonly #socket: WebSocket;
  readonly #stream: Duplex;
  readonly #limits: Limits;
  readonly #index: SubscriptionIndex<Subscription>;
  readonly #buckets: Bucket[];
  readonly #unsent: { bytes: number };
  #answered = true;

  constructor(socket: WebSocket, stream: Duplex, { limits, index, addressBucket, unsent }: ClientSetup) {
    this.#socket = socket;
    this.#stream = stream;
    this.#limits = limits;
    this.#index = index;
    this.#unsent = unsent;
    this.#buckets = [new Bucket(limits.socketRate), addressBucket];
    socket.on('pong', () => {
      this.#answered = true;
    });
    socket.on('close', () => this.#forget());
    // ws closes the socket by itself, with a code that names the fault.
    socket.on('error', () => this.#forget());
  }

  get isFull(): boolean {
    return this.#subscriptions.size >= this.#limits.subscriptionsPerSocket;
  }

  /** The socket's own bucket goes first, so that one flooding phone cannot spend its venue's. */
  mayAsk(): boolean {
    return this.#buckets.every((bucket) => bucket.take());
  }

  say(...message: unknown[]): void {
    this.#send(JSON.stringify(message));
  }

  /** Sends the stored events no faster than the phone reads them. */
  async subscribe(id: string, filters: Filter[], stored: Iterable<string>): Promise<void> {
    const start = `["EVENT",${JSON.stringify(id)},`;
    const subscription: Subscription = { filters, deliver: (json, onSent) => this.#send(`${start}${json}]`, onSent) };
    this.#subscriptions.set(id, subscription);
    this.#index.add(subscription);
    for (const json of stored) {
      const sent = new Promise<void>((resolve) => subscription.deliver(json, resolve));
      if (this.#socket.bufferedAmount > this.#limits.messageBytes) await sent;
      if (this.#subscriptions.get(id) !== subscription) return;
    }
    this.say('EOSE', id);
  }

  unsubscribe(id: string): void {
    const subscription = this.#subscriptions.get(id);
    if (subscription) this.#index.remove(subscription);
    this.#subscriptions.delete(id);
  }

  /** A sleeping phone's socket looks open: drop one that did not answer the last ping. */
  probe(): void {
    if (this.#answered) this.#socket.ping();
    else this.drop();
    this.#answered = false;
  }

  drop(): void {
    this.#forget();
    this.#socket.terminate();
  }

  #forget(): void {
    for (const id of this.#subscriptions.keys()) this.unsubscribe(id);
  }

  #send(text: string, onSent?: () => void): void {
    // Writes are a busy relay's main cost, so all that one turn of the event loop has for a phone goes in one.
    if (!this.#stream.writableCorked) {
      this.#stream.cork();
      setImmediate(() => this.#stream.uncork());
    }
    const { length } = text;
    this.#unsent.bytes += length;
    this.#socket.send(text, () => {
      this.#unsent.bytes -= length;
      onSent?.();
    });
    if (this.#stream.writableLength > BATCH_BYTES) this.#stream.uncork();
    const { backlogBytes, totalBacklogBytes } = this.#limits;
    const allowed = this.#unsent.bytes > totalBacklogBytes ? BATCH_BYTES : backlogBytes;
    // A write that the system took at once is no backlog, and has already left this count.
    if (this.#socket.bufferedAmount > allowed) this.drop();
  }
}

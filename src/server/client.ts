import type { WebSocket } from 'ws';
import type { Heading } from './event.ts';
import { type Filter, matches } from './filter.ts';
import { Bucket, type Limits } from './limits.ts';

const eventMessage = (subscription: string, json: string): string =>
  `["EVENT",${JSON.stringify(subscription)},${json}]`;

/** One socket to the relay, with its subscriptions. */
export class Client {
  readonly subscriptions = new Map<string, Filter[]>();
  readonly #socket: WebSocket;
  readonly #limits: Limits;
  readonly #buckets: Bucket[];
  #answered = true;

  constructor(socket: WebSocket, limits: Limits, addressBucket: Bucket) {
    this.#socket = socket;
    this.#limits = limits;
    this.#buckets = [new Bucket(limits.socketRate), addressBucket];
    socket.on('pong', () => {
      this.#answered = true;
    });
  }

  /** The socket's own bucket goes first, so that one flooding phone cannot spend its venue's. */
  mayAsk(): boolean {
    return this.#buckets.every((bucket) => bucket.take());
  }

  say(...message: unknown[]): void {
    this.#send(JSON.stringify(message));
  }

  offer(event: Heading, json: string): void {
    for (const [id, filters] of this.subscriptions) {
      if (filters.some((filter) => matches(filter, event))) this.#send(eventMessage(id, json));
    }
  }

  /** Sends the stored events no faster than the phone reads them. */
  async subscribe(id: string, filters: Filter[], stored: readonly string[]): Promise<void> {
    this.subscriptions.set(id, filters);
    for (const json of stored) {
      const sent = new Promise((resolve) => this.#send(eventMessage(id, json), resolve));
      if (this.#socket.bufferedAmount > this.#limits.messageBytes) await sent;
      if (this.subscriptions.get(id) !== filters) return;
    }
    this.say('EOSE', id);
  }

  /** A sleeping phone's socket looks open: drop one that did not answer the last ping. */
  probe(): void {
    if (this.#answered) this.#socket.ping();
    else this.drop();
    this.#answered = false;
  }

  drop(): void {
    this.subscriptions.clear();
    this.#socket.terminate();
  }

  #send(text: string, onSent?: (error?: Error) => void): void {
    this.#socket.send(text, onSent);
    if (this.#socket.bufferedAmount > this.#limits.backlogBytes) this.drop();
  }
}

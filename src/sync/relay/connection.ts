import type { Platform } from '../platform.ts';
import { backOff, Timer } from '../timer.ts';
import type { Frame } from './nostr.ts';
import { SharedSocket, type SocketUser } from './shared-socket.ts';

export interface ConnectionListeners {
  opened(): void;
  received(frame: Frame): void;
  lost(): void;
}

const PATIENCE_MS = 8000;
const WAKING_PATIENCE_MS = 1000;
const QUIET_MS = 40_000;
const QUICK_TRIES = 300;
/** No event has this id, so every relay answers at once and with nothing. */
const PROBE = ['REQ', 'probe', { ids: ['0'.repeat(64)] }];

/** One table's share of a socket to a relay. It keeps coming back, and notices when the socket only looks open. */
export class Connection {
  readonly #url: string;
  readonly #platform: Platform;
  readonly #isPublic: boolean;
  readonly #listeners: ConnectionListeners;
  readonly #retry: Timer;
  readonly #deadline: Timer;
  readonly #quiet: Timer;
  readonly #user: SocketUser = {
    opened: () => {
      this.#isOpen = true;
      this.#heard();
      this.#listeners.opened();
    },
    heard: (frame) => this.#receive(frame),
    closed: () => this.drop(),
  };
  #socket: SharedSocket | null = null;
  #isOpen = false;
  #failures = 0;

  constructor(url: string, isPublic: boolean, platform: Platform, listeners: ConnectionListeners) {
    this.#url = url;
    this.#isPublic = isPublic;
    this.#platform = platform;
    this.#listeners = listeners;
    this.#retry = new Timer(platform, () => this.#connect());
    this.#deadline = new Timer(platform, () => this.drop());
    this.#quiet = new Timer(platform, () => this.#probe(PATIENCE_MS));
    this.#retry.within(0);
  }

  /** Sends a frame that the relay must answer. */
  ask(frame: unknown[]): void {
    if (!this.#isOpen) return;
    this.tell(frame);
    this.#deadline.within(PATIENCE_MS);
  }

  tell(frame: unknown[]): void {
    this.#socket?.send(this.#user, frame);
  }

  /** The relay has served this phone, so the next loss starts again from the shortest wait. */
  markHealthy(): void {
    this.#failures = 0;
  }

  /** After sleep or a change of network, a socket may look open and be dead. */
  wake(): void {
    this.#failures = 0;
    if (this.#isOpen) this.#probe(WAKING_PATIENCE_MS);
    else this.#connect();
  }

  /** The socket may be dead, or have no room for this table, so the next try is on another. */
  drop(retryMs = this.#retryDelay()): void {
    this.#socket?.retire();
    this.close();
    this.#retry.within(retryMs);
    this.#failures++;
    this.#listeners.lost();
  }

  close(): void {
    for (const timer of [this.#retry, this.#deadline, this.#quiet]) timer.clear();
    this.#socket?.leave(this.#user);
    this.#socket = null;
    this.#isOpen = false;
  }

  // No event tells a phone that the uplink behind its wifi is back, so the table's own relay is tried often.
  #retryDelay(): number {
    if (this.#failures === 0) return 100;
    const jitter = this.#platform.random(1)[0] ?? 0;
    if (this.#isPublic) return backOff(this.#failures, 500, 15_000) + jitter;
    return (this.#failures < QUICK_TRIES ? 750 : 5000) + jitter;
  }

  #connect(): void {
    this.#socket?.retire();
    this.close();
    this.#deadline.within(PATIENCE_MS);
    this.#socket = SharedSocket.join(this.#url, this.#platform, this.#user);
    if (this.#socket.isOpen) this.#user.opened();
  }

  #receive(frame: Frame | null): void {
    this.#heard();
    if (!frame) return;
    if (frame[1] !== 'probe') this.#listeners.received(frame);
    else if (frame[0] === 'EOSE') this.tell(['CLOSE', 'probe']);
  }

  #heard(): void {
    this.#deadline.clear();
    this.#quiet.clear();
    this.#quiet.within(QUIET_MS);
  }

  #probe(patience: number): void {
    this.tell(PROBE);
    this.#deadline.within(patience);
  }
}

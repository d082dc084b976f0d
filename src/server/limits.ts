const KIB = 1024;
const MIB = 1024 * KIB;

/** A token bucket's size, and how fast it refills. */
export interface Rate {
  burst: number;
  perSecond: number;
}

export interface Limits {
  messageBytes: number;
  sockets: number;
  socketsPerAddress: number;
  subscriptionsPerSocket: number;
  socketRate: Rate;
  addressRate: Rate;
  /** What may wait unsent for one socket before it is dropped. The phone reconnects and catches up. */
  backlogBytes: number;
  /** Past this much unsent in all, any socket that is not keeping up is dropped. */
  totalBacklogBytes: number;
  mailboxBytes: number;
  /** Past this much of the mailbox, a socket's letters push out its own. */
  mailboxBytesPerSocket: number;
  mailboxSeconds: number;
}

/**
 * A whole venue comes from one address, so an address may have most of the relay. An organiser's one socket
 * follows two slots of 20 tables, with up to 3 subscriptions each.
 */
export const LIMITS: Limits = {
  messageBytes: 128 * KIB,
  sockets: 5000,
  socketsPerAddress: 4000,
  subscriptionsPerSocket: 128,
  socketRate: { burst: 600, perSecond: 60 },
  addressRate: { burst: 20_000, perSecond: 3000 },
  backlogBytes: 4 * MIB,
  totalBacklogBytes: 48 * MIB,
  mailboxBytes: 256 * MIB,
  mailboxBytesPerSocket: 32 * MIB,
  mailboxSeconds: 30 * 24 * 60 * 60,
};

export class Bucket {
  readonly #rate: Rate;
  #tokens: number;
  #filledAt = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#tokens = rate.burst;
  }

  take(): boolean {
    const now = performance.now();
    this.#tokens = Math.min(this.#rate.burst, this.#tokens + ((now - this.#filledAt) / 1000) * this.#rate.perSecond);
    this.#filledAt = now;
    if (this.#tokens < 1) return false;
    this.#tokens--;
    return true;
  }
}

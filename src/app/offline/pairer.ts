import { type Signal, signal } from '@preact/signals';
import type { TableKey } from '../../sync/invite.ts';
import type { Greeting } from '../../sync/pairing/greeting.ts';
import { type Adopt, type Half, type PairingFault, startHalf } from '../../sync/pairing/pairing.ts';
import type { Cancel, Platform } from '../../sync/platform.ts';

export type PairingTrouble = PairingFault | 'unreachable';

export type PairingStep =
  | { at: 'idle' | 'preparing' | 'linking' | 'linked' }
  | { at: 'offer' | 'answer'; code: Uint8Array }
  | { at: 'failed'; trouble: PairingTrouble };

/** A link on one wifi opens in under a second. */
const LINK_MS = 10_000;

/** One try at pairing. Both phones may offer: whichever scans the other first gives up its own offer, and answers. */
export class Pairer {
  readonly step: Signal<PairingStep> = signal({ at: 'idle' });
  readonly #table: TableKey;
  readonly #platform: Platform;
  readonly #adopt: Adopt;
  #half: Half | null = null;
  #turn = 0;
  #stopWaiting: Cancel | undefined;

  constructor(table: TableKey, platform: Platform, adopt: Adopt) {
    this.#table = table;
    this.#platform = platform;
    this.#adopt = adopt;
  }

  offer(): void {
    if (this.step.peek().at === 'idle') void this.#start();
  }

  /** False for an answer that was made for another offer. */
  hear(greeting: Greeting): boolean {
    const { at } = this.step.peek();
    if (at !== 'idle' && at !== 'offer') return true;
    const own = this.#half?.call === greeting.call ? this.#half : null;
    if (greeting.type === 'answer') {
      if (own) this.#link(own, greeting);
      return own !== null;
    }
    if (!own) void this.#start(greeting);
    return true;
  }

  /** A link that has opened stays. */
  stop(): void {
    this.#turn++;
    this.#stopWaiting?.();
    this.#half?.cancel();
    this.#half = null;
  }

  async #start(offer?: Greeting): Promise<void> {
    this.stop();
    const turn = this.#turn;
    this.step.value = { at: 'preparing' };
    const opened: Adopt = (connection, channel) => {
      this.#adopt(connection, channel);
      this.#end({ at: 'linked' });
    };
    const half = await startHalf(this.#table, this.#platform, opened, offer);
    if (turn !== this.#turn) {
      if (typeof half !== 'string') half.cancel();
    } else if (typeof half === 'string') this.#end({ at: 'failed', trouble: half });
    else {
      this.#half = half;
      this.step.value = { at: half.type, code: half.code };
    }
  }

  #link(half: Half, answer: Greeting): void {
    const fail = (): void => this.#end({ at: 'failed', trouble: 'unreachable' });
    this.step.value = { at: 'linking' };
    this.#stopWaiting = this.#platform.after(LINK_MS, fail);
    half.accept(answer).catch(fail);
  }

  #end(step: PairingStep): void {
    this.stop();
    this.step.value = step;
  }
}

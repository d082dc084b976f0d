import { fromBase64Url } from '../../log/base64url.ts';
import type { Id } from '../../log/ids.ts';
import type { OldKey } from '../memory.ts';
import { KEEP_SECONDS } from './nostr.ts';
import { Withdrawal, type WithdrawalOwner } from './withdrawal.ts';

/** The keys that this phone has left, until each relay has been emptied of them: over page loads, and outages. */
export class OldKeys {
  readonly #id: Id;
  readonly #owner: WithdrawalOwner;
  readonly #keys: OldKey[];
  readonly #withdrawals: Withdrawal[] = [];

  constructor(id: Id, remembered: readonly OldKey[], owner: WithdrawalOwner) {
    this.#id = id;
    this.#owner = owner;
    this.#keys = remembered.filter(({ since }) => owner.platform.now() - since < KEEP_SECONDS * 1000);
  }

  start(): void {
    for (const old of this.#keys) {
      const table = { id: this.#id, key: fromBase64Url(old.key) ?? new Uint8Array(), keyNumber: old.keyNumber };
      for (const url of old.relays) {
        const done = (): void => {
          old.relays = old.relays.filter((other) => other !== url);
          this.#owner.done();
        };
        this.#withdrawals.push(new Withdrawal(url, table, { ...this.#owner, done }));
      }
    }
  }

  remember(): OldKey[] {
    return this.#keys.filter(({ relays }) => relays.length > 0).map((old) => ({ ...old }));
  }

  wake(): void {
    for (const withdrawal of this.#withdrawals) withdrawal.wake();
  }

  stop(): void {
    for (const withdrawal of this.#withdrawals) withdrawal.stop();
  }
}

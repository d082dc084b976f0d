import type { Id } from '../../log/ids.ts';
import type { Cancel } from '../platform.ts';
import { choose, RESERVE } from './choice.ts';
import { toChunks } from './chunks.ts';
import type { RelayContext } from './context.ts';

const MAX_WAITING = 32;
/** By then the caller has given up. */
const STALE_MS = 25_000;

interface Waiting {
  content: string;
  to: Id | undefined;
  isOut: boolean;
  cancel: Cancel;
}

/** Events that a relay passes on and does not keep. Each goes by one relay, and by another if that one refuses. */
export class Signals {
  readonly #context: RelayContext;
  readonly #waiting = new Set<Waiting>();

  constructor(context: RelayContext) {
    this.#context = context;
  }

  /** Whether a call could be made now. One that is not pressing waits for spare room. */
  hasRoom(isPressing: boolean): boolean {
    const relays = this.#context.audience.working.filter(
      ({ publisher }) => !publisher.isPaused && !publisher.signalRefusal,
    );
    if (isPressing) return relays.some(({ ration }) => ration.leaves(2));
    return this.#waiting.size === 0 && relays.some(({ ration }) => ration.leaves(RESERVE.spare + 1));
  }

  /** `to` is a device, if it is known. */
  send(sealed: Uint8Array, to: Id | undefined): void {
    if (this.#waiting.size >= MAX_WAITING || this.#context.mailboxes.length === 0) return;
    for (const content of toChunks(sealed)) {
      const cancel = this.#context.platform.after(STALE_MS, () => this.#waiting.delete(signal));
      const signal: Waiting = { content, to, isOut: false, cancel };
      this.#waiting.add(signal);
    }
    this.pump();
  }

  pump(): void {
    const { audience, author } = this.#context;
    for (const signal of this.#waiting) {
      const willing = audience.relaySetOf(signal.to).filter(({ relay }) => !relay.publisher.signalRefusal);
      const mailbox = signal.isOut ? undefined : choose(willing, RESERVE.none);
      if (!mailbox) continue;
      signal.isOut = true;
      mailbox.relay.post({
        author,
        tags: [['t', author.topic]],
        content: signal.content,
        accepted: () => this.#waiting.delete(signal) && signal.cancel(),
        failed: () => {
          signal.isOut = false;
        },
      });
    }
  }

  stop(): void {
    for (const { cancel } of this.#waiting) cancel();
    this.#waiting.clear();
  }
}

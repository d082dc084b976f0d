import type { Id } from '../../log/ids.ts';
import type { Platform } from '../platform.ts';
import { Timer } from '../timer.ts';

/** A STUN server that cannot be reached holds gathering up for many seconds. Local candidates come at once. */
const GATHER_MS = 1500;
/** However long the answer took. */
const CONNECT_MS = 12_000;

export interface CallListeners {
  opened(channel: RTCDataChannel): void;
  failed(): void;
}

/** One attempt at a direct link. Candidates ride inside the offer and the answer, so it costs two messages. */
export class Call {
  readonly id: Id;
  wasAnswered = false;
  readonly #connection: RTCPeerConnection;
  readonly #platform: Platform;
  readonly #deadline: Timer;
  #isOver = false;

  constructor(id: Id, connection: RTCPeerConnection, patienceMs: number, platform: Platform, listeners: CallListeners) {
    this.id = id;
    this.#connection = connection;
    this.#platform = platform;
    const channel = connection.createDataChannel('table', { negotiated: true, id: 0 });
    this.#deadline = new Timer(platform, () => {
      this.hangUp();
      listeners.failed();
    });
    this.#deadline.within(patienceMs);
    channel.onopen = () => {
      channel.onopen = null;
      this.#isOver = true;
      this.#deadline.clear();
      listeners.opened(channel);
    };
  }

  /** Makes an offer, or the answer to one. Null when the browser refuses: the deadline then ends the call. */
  async describe(offer?: string): Promise<string | null> {
    try {
      if (offer !== undefined) await this.#connection.setRemoteDescription({ type: 'offer', sdp: offer });
      await this.#connection.setLocalDescription();
      await this.#gathered();
      return this.#isOver ? null : (this.#connection.localDescription?.sdp ?? null);
    } catch {
      return null;
    }
  }

  accept(answer: string): void {
    this.wasAnswered = true;
    this.#deadline.within(CONNECT_MS);
    this.#connection.setRemoteDescription({ type: 'answer', sdp: answer }).catch(() => undefined);
  }

  hangUp(): void {
    this.#isOver = true;
    this.#deadline.clear();
    this.#connection.close();
  }

  #gathered(): Promise<void> {
    return new Promise((resolve) => {
      const cancel = this.#platform.after(GATHER_MS, resolve);
      const check = (): void => {
        if (this.#connection.iceGatheringState !== 'complete') return;
        cancel();
        resolve();
      };
      this.#connection.onicegatheringstatechange = check;
      check();
    });
  }
}

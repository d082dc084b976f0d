import type { Id } from '../../table/ids.ts';
import type { Cancel, World } from '../world.ts';

/** A STUN server that cannot be reached holds gathering up for many seconds. Local candidates come at once. */
const GATHER_MS = 1500;

export interface CallListeners {
  opened(channel: RTCDataChannel): void;
  failed(): void;
}

/** One attempt at a direct link. Candidates ride inside the offer and the answer, so it costs two messages. */
export class Call {
  readonly id: Id;
  readonly #connection: RTCPeerConnection;
  readonly #world: World;
  readonly #cancelDeadline: Cancel;
  #isOver = false;

  constructor(id: Id, connection: RTCPeerConnection, patienceMs: number, world: World, listeners: CallListeners) {
    this.id = id;
    this.#connection = connection;
    this.#world = world;
    const channel = connection.createDataChannel('table', { negotiated: true, id: 0 });
    this.#cancelDeadline = world.after(patienceMs, () => {
      this.hangUp();
      listeners.failed();
    });
    channel.onopen = () => {
      channel.onopen = null;
      this.#isOver = true;
      this.#cancelDeadline();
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
    this.#connection.setRemoteDescription({ type: 'answer', sdp: answer }).catch(() => undefined);
  }

  hangUp(): void {
    this.#isOver = true;
    this.#cancelDeadline();
    this.#connection.close();
  }

  #gathered(): Promise<void> {
    return new Promise((resolve) => {
      const cancel = this.#world.after(GATHER_MS, resolve);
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

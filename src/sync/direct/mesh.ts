import { ID_BYTES, type Id, idFromBytes } from '../../log/ids.ts';
import type { Pipe, Port } from '../link.ts';
import type { Signal } from '../message.ts';
import type { Platform } from '../platform.ts';
import { backOff } from '../timer.ts';
import { Call } from './call.ts';
import { Channel } from './channel.ts';

export interface MeshOwner {
  platform: Platform;
  page: Id;
  stun: readonly string[];
  attach(pipe: Pipe): Port;
  signal(signal: Omit<Signal, 'page' | 'serial'>): void;
  /** How long to wait for an answer from that page, at the least. Null while it may not be called. */
  patience(page: Id): number | null;
  changed(): void;
}

/** Wifi that keeps phones apart will go on doing so. */
const MAX_TRIES = 3;
const MAX_LINKS = 16;
const FIRST_PATIENCE_MS = 6000;
const LONGEST_PATIENCE_MS = 30_000;

/** The WebRTC pipe: keeps a direct link to every page that a signal can reach. Of two pages, the lower id calls. */
export class Mesh {
  /** A call was answered and still failed, and none has worked since: the wifi may keep phones apart. */
  seemsApart = false;
  readonly #owner: MeshOwner;
  readonly #channels = new Set<Channel>();
  readonly #calls = new Map<Id, Call>();
  readonly #tries = new Map<Id, number>();

  constructor(owner: MeshOwner) {
    this.#owner = owner;
  }

  get isCalling(): boolean {
    return this.#calls.size > 0;
  }

  adopt(connection: RTCPeerConnection, channel: RTCDataChannel): void {
    const { platform, attach } = this.#owner;
    this.#channels.add(
      new Channel(connection, channel, { platform, attach, ended: (ended) => this.#channels.delete(ended) }),
    );
  }

  /** Calls those of `reachable` that are not linked yet, and lets go of dead channels that have been replaced. */
  review(reachable: ReadonlySet<Id>, ports: readonly Port[]): void {
    const replaced = ({ isQuiet, lastDevice }: Channel): boolean =>
      isQuiet && ports.some(({ device }) => device !== undefined && device === lastDevice);
    for (const channel of [...this.#channels].filter(replaced)) channel.close();
    for (const page of this.#tries.keys()) if (!reachable.has(page)) this.#tries.delete(page);
    // A link that has not yet said who it leads to may be the very one that a call would make.
    if (ports.some(({ page }) => page === undefined)) return;
    for (const page of reachable) {
      if (ports.some((port) => port.page === page)) this.#tries.delete(page);
      else if (this.#owner.page < page && !this.#calls.has(page)) this.#dial(page);
    }
  }

  /** That page has a new network, or has woken: a call that failed before may work now. */
  tryAgain(page: Id): void {
    if (this.#calls.has(page) && (this.#tries.get(page) ?? 0) > 1) this.#hangUp(page);
    this.#tries.delete(page);
  }

  hear({ kind, page, call, sdp }: Signal): void {
    if (kind === 'offer') void this.#call(page, call, LONGEST_PATIENCE_MS, sdp);
    else if (this.#calls.get(page)?.id === call) this.#calls.get(page)?.accept(sdp);
  }

  wake(): void {
    for (const page of [...this.#tries.keys()]) this.tryAgain(page);
    for (const channel of this.#channels) channel.wake();
  }

  stop(): void {
    for (const page of this.#calls.keys()) this.#hangUp(page);
    for (const channel of this.#channels) channel.close();
  }

  #dial(page: Id): void {
    const tries = this.#tries.get(page) ?? 0;
    const patience = tries < MAX_TRIES ? this.#owner.patience(page) : null;
    if (patience === null) return;
    this.#tries.set(page, tries + 1);
    const id = idFromBytes(this.#owner.platform.random(ID_BYTES));
    void this.#call(page, id, Math.max(patience, backOff(tries, FIRST_PATIENCE_MS, LONGEST_PATIENCE_MS)));
  }

  async #call(page: Id, id: Id, patienceMs: number, offer?: string): Promise<void> {
    this.#hangUp(page);
    const connection = this.#connect();
    if (!connection) return;
    const call: Call = new Call(id, connection, patienceMs, this.#owner.platform, {
      opened: (channel) => {
        this.#calls.delete(page);
        this.seemsApart = false;
        this.adopt(connection, channel);
      },
      failed: () => {
        this.#calls.delete(page);
        this.seemsApart ||= call.wasAnswered;
        this.#owner.changed();
      },
    });
    this.#calls.set(page, call);
    const sdp = await call.describe(offer);
    if (sdp) this.#owner.signal({ kind: offer === undefined ? 'offer' : 'answer', to: page, call: id, sdp });
  }

  #connect(): RTCPeerConnection | null {
    const live = [...this.#channels].filter(({ isQuiet }) => !isQuiet);
    if (live.length + this.#calls.size >= MAX_LINKS) return null;
    try {
      return this.#owner.platform.peerConnection?.(this.#owner.stun) ?? null;
    } catch {
      // Privacy settings can leave the constructor in place and make it throw.
      return null;
    }
  }

  #hangUp(page: Id): void {
    this.#calls.get(page)?.hangUp();
    this.#calls.delete(page);
  }
}

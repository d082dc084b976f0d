import { isPublicRelay } from '../hosts.ts';
import type { Platform } from '../platform.ts';
import { backOff, Timer } from '../timer.ts';
import { Connection } from './connection.ts';
import type { Frame, RelayEvent } from './nostr.ts';
import { type Posting, Publisher } from './publisher.ts';
import { Ration } from './ration.ts';
import { ReadBack } from './read-back.ts';

export type RelayState =
  'connecting' | 'ready' | 'unreachable' | 'rationed' | 'refused' | 'no-calls' | 'forgetful' | 'wrong-clock';

export interface Subscription {
  /** It asks for events that have been heard already, so it says nothing of what the relay passes on. */
  isCheck?: boolean;
  /** `isLive`: it was posted just now. */
  event(event: RelayEvent, isLive: boolean): void;
  /** Everything that the relay kept has arrived. */
  ended?(): void;
}

export interface RelayOwner {
  platform: Platform;
  /** That of another connection to the same relay, which this one shares. */
  ration?: Ration;
  /** There is a new socket, with no subscription on it yet. */
  opened(): void;
  /** The relay does not hold what it was thought to. Without this, nothing is read back. */
  doubt?(): void;
  changed(): void;
}

/** A relay that answers probes but never ends a subscription's past would be waited on for ever. */
const SUBSCRIBE_MS = 30_000;

/** One Nostr relay: subscriptions to it, posting to it, and what is wrong with it. */
export class Relay {
  readonly url: string;
  readonly isPublic: boolean;
  readonly ration: Ration;
  readonly publisher: Publisher;
  readonly readBack: ReadBack;
  /** Past what the relay had kept, on the subscriptions made when the socket opened. */
  isListening = false;
  readonly #owner: RelayOwner;
  readonly #connection: Connection;
  readonly #subscriptions = new Map<string, Subscription & { name: string; isLive: boolean }>();
  readonly #unended: Timer;
  #outage: { state: RelayState; reason: string } = { state: 'connecting', reason: '' };
  #closures = 0;
  #serial = 0;

  constructor(url: string, owner: RelayOwner) {
    const { platform, changed } = owner;
    this.url = url;
    this.#owner = owner;
    this.isPublic = isPublicRelay(url);
    this.ration = owner.ration ?? new Ration(this.isPublic, platform, () => this.publisher.roomMade());
    this.#unended = new Timer(platform, () => this.#connection.drop());
    this.#connection = new Connection(url, this.isPublic, platform, {
      opened: () => {
        this.readBack.reset();
        owner.opened();
      },
      received: (frame) => this.#receive(frame),
      lost: () => this.#lost(),
    });
    this.publisher = new Publisher(this.#connection, this.ration, platform, changed);
    this.readBack = new ReadBack(this, platform, () => owner.doubt?.());
  }

  get status(): { url: string; state: RelayState; reason: string } {
    const { trouble, signalRefusal } = this.publisher;
    const barred = trouble.state === 'ready' && signalRefusal && { state: 'no-calls' as const, reason: signalRefusal };
    const forgetful = trouble.state === 'ready' &&
      this.readBack.isForgetful && { state: 'forgetful' as const, reason: '' };
    const { state, reason } = this.isListening ? forgetful || barred || trouble : this.#outage;
    return { url: this.url, state, reason: reason.slice(0, 200) };
  }

  /** It takes this phone's events, or will in a moment. */
  get isWorking(): boolean {
    return this.isListening && ['ready', 'rationed'].includes(this.publisher.trouble.state);
  }

  /** Its first try has neither worked nor failed yet. */
  get isConnecting(): boolean {
    return this.status.state === 'connecting';
  }

  get isFree(): boolean {
    return this.isListening && this.publisher.isFree && !this.isReading('table');
  }

  post(posting: Posting): void {
    const accepted = (event: RelayEvent): void => {
      if (this.#owner.doubt) this.readBack.posted(event);
      posting.accepted?.(event);
    };
    this.publisher.post({ ...posting, accepted });
  }

  read(name: string, filter: object, subscription: Subscription): void {
    this.unread(name);
    // Numbered, so that what is still on its way for an earlier one is not taken for this one's.
    const id = `${name}.${++this.#serial}`;
    this.#subscriptions.set(id, { ...subscription, name, isLive: false });
    this.#unended.within(SUBSCRIBE_MS);
    this.#connection.ask(['REQ', id, filter]);
  }

  /** What the relay kept for that subscription is still arriving. */
  isReading(name: string): boolean {
    return [...this.#subscriptions.values()].some((subscription) => subscription.name === name && !subscription.isLive);
  }

  /** What the relay kept is still arriving, on some subscription. */
  get isCatchingUp(): boolean {
    return [...this.#subscriptions.values()].some(({ isLive }) => !isLive);
  }

  unread(name: string): void {
    const [id] = [...this.#subscriptions].find(([, subscription]) => subscription.name === name) ?? [];
    if (id && this.#subscriptions.delete(id)) this.#connection.tell(['CLOSE', id]);
    if (!this.isCatchingUp) this.#unended.clear();
  }

  wake(): void {
    this.#connection.wake();
  }

  stop(): void {
    this.isListening = false;
    this.#connection.close();
    this.#unended.clear();
    this.publisher.stop();
    this.readBack.stop();
    if (!this.#owner.ration) this.ration.stop();
  }

  #lost(): void {
    this.isListening = false;
    this.#outage = { state: 'unreachable', reason: '' };
    this.#subscriptions.clear();
    this.#unended.clear();
    this.readBack.stop();
    this.publisher.lost();
    this.#owner.changed();
  }

  #receive(frame: Frame): void {
    const subscription = this.#subscriptions.get(frame[1]);
    if (frame[0] === 'OK' || !subscription) this.publisher.hear(frame);
    else if (frame[0] === 'EVENT') this.#arrived(frame[2], subscription);
    else if (frame[0] === 'CLOSED' && subscription.isCheck && this.readBack.retry()) this.unread(subscription.name);
    else if (frame[0] === 'CLOSED') {
      this.#connection.drop(backOff(this.#closures++, 5000, 300_000));
      this.#outage = { state: frame[2].startsWith('rate-limited') ? 'rationed' : 'refused', reason: frame[2] };
    } else if (!subscription.isLive) this.#ended(subscription);
  }

  #arrived(event: RelayEvent, subscription: Subscription & { isLive: boolean }): void {
    if (!subscription.isLive) this.#unended.postpone(SUBSCRIBE_MS);
    if (!subscription.isCheck) {
      const isOwnEcho = !this.publisher.saw(event, subscription.isLive) && subscription.isLive;
      if (isOwnEcho) return;
      if (this.#owner.doubt) this.readBack.heard(event, subscription.isLive);
    }
    subscription.event(event, subscription.isLive);
  }

  #ended(subscription: Subscription & { isLive: boolean }): void {
    subscription.isLive = true;
    if (!this.isCatchingUp) {
      this.#unended.clear();
      this.#connection.markHealthy();
      this.isListening = true;
    }
    subscription.ended?.();
    this.#owner.changed();
  }
}

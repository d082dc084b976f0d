import { isPublicRelay } from '../hosts.ts';
import type { Platform, Socket } from '../platform.ts';
import { type Frame, readFrame } from './nostr.ts';

export interface SocketUser {
  opened(): void;
  /** Null when it was for another user, which still shows that the socket lives. */
  heard(frame: Frame | null): void;
  closed(): void;
}

/** Public relays allow a socket about 20 subscriptions, and a table has up to 4 at once. */
const MOST_ON_PUBLIC = 4;

/** The sockets that take more users, by address. A page is known by its way of making sockets. */
const pages = new WeakMap<Platform['socket'], Map<string, SharedSocket>>();

/** One socket to a relay, which all of a page's tables share. Each names its subscriptions as if it were alone. */
export class SharedSocket {
  isOpen = false;
  readonly #socket: Socket;
  readonly #users = new Map<SocketUser, { suffix: string; subscriptions: Set<string> }>();
  /** The users stay, but the next to come gets a new socket. */
  readonly retire: () => void;
  #joined = 0;

  static join(url: string, platform: Platform, user: SocketUser): SharedSocket {
    const sockets = pages.get(platform.socket) ?? new Map<string, SharedSocket>();
    const shared = sockets.get(url) ?? new SharedSocket(url, platform, sockets);
    pages.set(platform.socket, sockets.set(url, shared));
    shared.#users.set(user, { suffix: shared.#joined++ ? `:${shared.#joined}` : '', subscriptions: new Set() });
    if (isPublicRelay(url) && shared.#users.size >= MOST_ON_PUBLIC) shared.retire();
    return shared;
  }

  private constructor(url: string, platform: Platform, sockets: Map<string, SharedSocket>) {
    this.retire = () => sockets.get(url) === this && sockets.delete(url);
    this.#socket = platform.socket(url, {
      opened: () => {
        this.isOpen = true;
        for (const user of [...this.#users.keys()]) if (this.#users.has(user)) user.opened();
      },
      received: (text) => this.#receive(readFrame(text)),
      closed: () => {
        this.isOpen = false;
        this.retire();
        for (const user of this.#users.keys()) user.closed();
      },
    });
  }

  send(user: SocketUser, [type, subject, ...rest]: unknown[]): void {
    const own = this.#users.get(user);
    if (!own || !this.isOpen) return;
    if (type === 'REQ') own.subscriptions.add(subject as string);
    if (type === 'CLOSE') own.subscriptions.delete(subject as string);
    this.#socket.send(JSON.stringify([type, type === 'EVENT' ? subject : subject + own.suffix, ...rest]));
  }

  leave(user: SocketUser): void {
    if (this.#users.size > 1)
      for (const id of this.#users.get(user)?.subscriptions ?? []) this.send(user, ['CLOSE', id]);
    this.#users.delete(user);
    if (this.#users.size > 0) return;
    this.retire();
    this.#socket.close();
  }

  /** An `OK` goes to all, since each knows its own events. */
  #receive(frame: Frame | null): void {
    if (!frame) return;
    const [name = ''] = frame[1].split(':');
    for (const [user, { suffix }] of this.#users) {
      const isOwn = frame[0] === 'OK' || frame[1] === name + suffix;
      user.heard(isOwn ? ([frame[0], name, ...frame.slice(2)] as Frame) : null);
    }
  }
}

import { isPublicRelay } from '../hosts.ts';
import type { Platform, Socket } from '../platform.ts';
import { type Frame, readFrame } from './nostr.ts';

export interface Party {
  opened(): void;
  /** Null when it was for another party, which still shows that the socket lives. */
  heard(frame: Frame | null): void;
  closed(): void;
}

/** Public relays allow a socket about 20 subscriptions, and a table has up to 4 at once. */
const MOST_ON_PUBLIC = 4;

/** The lines that take more parties, by address. A page is known by its way of making sockets. */
const pages = new WeakMap<Platform['socket'], Map<string, SharedSocket>>();

/** One socket to a relay, which all of a page's tables share. Each names its subscriptions as if it were alone. */
export class SharedSocket {
  isOpen = false;
  readonly #socket: Socket;
  readonly #parties = new Map<Party, { suffix: string; subscriptions: Set<string> }>();
  /** The parties stay, but the next to come gets a new socket. */
  readonly retire: () => void;
  #joined = 0;

  static join(url: string, platform: Platform, party: Party): SharedSocket {
    const lines = pages.get(platform.socket) ?? new Map<string, SharedSocket>();
    const line = lines.get(url) ?? new SharedSocket(url, platform, lines);
    pages.set(platform.socket, lines.set(url, line));
    line.#parties.set(party, { suffix: line.#joined++ ? `:${line.#joined}` : '', subscriptions: new Set() });
    if (isPublicRelay(url) && line.#parties.size >= MOST_ON_PUBLIC) line.retire();
    return line;
  }

  private constructor(url: string, platform: Platform, lines: Map<string, SharedSocket>) {
    this.retire = () => lines.get(url) === this && lines.delete(url);
    this.#socket = platform.socket(url, {
      opened: () => {
        this.isOpen = true;
        for (const party of [...this.#parties.keys()]) if (this.#parties.has(party)) party.opened();
      },
      received: (text) => this.#receive(readFrame(text)),
      closed: () => {
        this.isOpen = false;
        this.retire();
        for (const party of this.#parties.keys()) party.closed();
      },
    });
  }

  send(party: Party, [type, subject, ...rest]: unknown[]): void {
    const own = this.#parties.get(party);
    if (!own || !this.isOpen) return;
    if (type === 'REQ') own.subscriptions.add(subject as string);
    if (type === 'CLOSE') own.subscriptions.delete(subject as string);
    this.#socket.send(JSON.stringify([type, type === 'EVENT' ? subject : subject + own.suffix, ...rest]));
  }

  leave(party: Party): void {
    if (this.#parties.size > 1)
      for (const id of this.#parties.get(party)?.subscriptions ?? []) this.send(party, ['CLOSE', id]);
    this.#parties.delete(party);
    if (this.#parties.size > 0) return;
    this.retire();
    this.#socket.close();
  }

  /** An `OK` goes to all, since each knows its own events. */
  #receive(frame: Frame | null): void {
    if (!frame) return;
    const [name = ''] = frame[1].split(':');
    for (const [party, { suffix }] of this.#parties) {
      const isOwn = frame[0] === 'OK' || frame[1] === name + suffix;
      party.heard(isOwn ? ([frame[0], name, ...frame.slice(2)] as Frame) : null);
    }
  }
}

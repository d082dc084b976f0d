import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import { type AddressInfo, isIPv6 } from 'node:net';
import { appFiles, pathOf } from './app-files.ts';
import { openLetters, setAside } from './data-folder.ts';
import { LetterStore } from './letter-store.ts';
import { LIMITS, type Limits } from './limits.ts';
import { Mailbox } from './mailbox.ts';
import { Relay, refuse } from './relay.ts';

export interface Tls {
  cert: Buffer;
  key: Buffer;
}

export interface ServerOptions {
  /** The folder with the built app. */
  root?: string;
  host?: string;
  /** 0 takes any free port. */
  port?: number;
  tls?: Tls;
  limits?: Partial<Limits>;
  /** The folder for the mailbox, which must be usable. */
  data?: string;
  /** Without `data`: the folder to try, given the port. Failing that too, the mailbox is kept in memory. */
  usualData?(port: number): string;
  /** Hears of trouble with the disk. */
  warn?(message: string): void;
}

export interface RunningServer {
  port: number;
  /** Ends in a slash. */
  url: string;
  relayUrl: string;
  /** Null when the mailbox is in memory. */
  data: string | null;
  /** Drops the relay's sockets, and a mailbox that is in memory. The app is still served. */
  stopRelay(): void;
  startRelay(): void;
  close(): Promise<void>;
}

export const urlOf = (host: string, port: number, secure: boolean): string =>
  `${secure ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

/** Serves the app, and a relay at `relay` beside it. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { root = 'dist', host = '127.0.0.1', tls, warn = console.warn } = options;
  const server = tls ? https.createServer(tls, appFiles(root)) : http.createServer(appFiles(root));
  await once(server.listen({ host, port: options.port ?? 0, backlog: 2048 }), 'listening');

  const { port } = server.address() as AddressInfo;
  const url = urlOf(host, port, Boolean(tls));
  const limits = { ...LIMITS, ...options.limits };
  let data = options.data ?? options.usualData?.(port) ?? null;
  const openRelay = (): Relay => {
    try {
      const letters = data === null ? new LetterStore() : openLetters(data, `${host} ${port}`, warn);
      const troubled = (why: string, isDamaged: boolean): void => {
        // Not in the middle of the work that met the damage.
        if (isDamaged) setImmediate(() => relay === opened && startAfresh(why));
        else warn(`Cannot use the mailbox in ${data}: ${why}`);
      };
      const opened: Relay = new Relay(limits, new Mailbox(letters, limits, troubled));
      return opened;
    } catch (error) {
      if (options.data !== undefined || data === null) {
        server.close();
        throw error;
      }
      warn((error as Error).message);
      data = null;
      return openRelay();
    }
  };
  /** Phones that lose their socket read the mailbox again, and post what it lacks. */
  const startAfresh = (why: string): void => {
    stopRelay();
    try {
      warn(data === null ? `The mailbox is damaged (${why}), and starts empty.` : setAside(data, why));
    } catch (error) {
      warn(`The mailbox in ${data} is damaged, and cannot be moved (${(error as Error).message}). Using memory.`);
      data = null;
    }
    relay = openRelay();
  };
  let relay: Relay | null = openRelay();
  server.on('upgrade', (request, socket, head) => {
    if (pathOf(request.url) !== '/relay') refuse(socket, '404 Not Found');
    else if (relay) relay.upgrade(request, socket, head);
    else refuse(socket, '503 Service Unavailable');
  });

  const stopRelay = (): void => {
    relay?.close();
    relay = null;
  };
  return {
    port,
    url,
    relayUrl: `${url.replace('http', 'ws')}relay`,
    data,
    stopRelay,
    startRelay(): void {
      relay ??= openRelay();
    },
    close(): Promise<void> {
      stopRelay();
      return new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      });
    },
  };
}

import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import { type AddressInfo, isIPv6 } from 'node:net';
import { appFiles, pathOf } from './app-files.ts';
import { LIMITS, type Limits } from './limits.ts';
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
}

export interface RunningServer {
  port: number;
  /** Ends in a slash. */
  url: string;
  relayUrl: string;
  /** Drops the relay's sockets and its mailbox. The app is still served. */
  stopRelay(): void;
  startRelay(): void;
  close(): Promise<void>;
}

export const urlOf = (host: string, port: number, secure: boolean): string =>
  `${secure ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

/** Serves the app, and a relay at `relay` beside it. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { root = 'dist', host = '127.0.0.1', tls } = options;
  const server = tls ? https.createServer(tls, appFiles(root)) : http.createServer(appFiles(root));
  await once(server.listen({ host, port: options.port ?? 0, backlog: 2048 }), 'listening');

  const limits = { ...LIMITS, ...options.limits };
  let relay: Relay | null = new Relay(limits);
  server.on('upgrade', (request, socket, head) => {
    if (pathOf(request.url) !== '/relay') refuse(socket, '404 Not Found');
    else if (relay) relay.upgrade(request, socket, head);
    else refuse(socket, '503 Service Unavailable');
  });

  const { port } = server.address() as AddressInfo;
  const url = urlOf(host, port, Boolean(tls));
  const stopRelay = (): void => {
    relay?.close();
    relay = null;
  };
  return {
    port,
    url,
    relayUrl: `${url.replace('http', 'ws')}relay`,
    stopRelay,
    startRelay(): void {
      relay ??= new Relay(limits);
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

import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createSecureContext } from 'node:tls';
import { parseArgs } from 'node:util';
import { usualData } from './data-folder.ts';
import type { Tls } from './server.ts';

const DEFAULT_PORT = 8642;
export const EVERY_ADDRESS = '0.0.0.0';

export const HELP = `Serves the Brass Mirror app and its relay.

Usage: brass-mirror [options]
       npm start -- [options]

  --host [address]  Let phones on this network in, and print a QR code for them.
                    Without it, only this computer can connect.
  --port <number>   The port to listen on (default ${DEFAULT_PORT}; 0 takes any free one).
  --cert <file>     A PEM certificate, to serve HTTPS. Needs --key.
  --key <file>      The certificate's PEM private key.
  --data <folder>   Where the relay keeps letters for phones that are away. The default
                    is ${usualData('<port>')}
  -h, --help        Show this.

Phones need HTTPS to install the app, start it offline and use the camera.`;

export interface Options {
  help: boolean;
  host: string;
  port: number;
  tls?: Tls;
  data?: string;
}

// npm runs scripts in the package's folder, not where the command was typed.
const asTyped = (path: string): string =>
  resolve((process.env.npm_lifecycle_event === 'start' && process.env.INIT_CWD) || '.', path);

function attempt<T>(work: () => T, complaint: string): T {
  try {
    return work();
  } catch {
    throw new Error(complaint);
  }
}

function readTls(certFile: string, keyFile: string): Tls {
  const read = (file: string): Buffer => {
    const path = asTyped(file);
    return attempt(() => readFileSync(path), `Cannot read ${path}. Check the name, and that you may read it.`);
  };
  const tls = { cert: read(certFile), key: read(keyFile) };
  const certificate = attempt(() => new X509Certificate(tls.cert), `${certFile} is not a PEM certificate.`);
  const key = attempt(() => createPrivateKey(tls.key), `${keyFile} is not a PEM private key without a passphrase.`);
  if (!certificate.checkPrivateKey(key)) throw new Error(`The key ${keyFile} does not belong to ${certFile}.`);
  attempt(() => createSecureContext(tls), `${certFile} cannot serve HTTPS. It must be PEM, with a strong enough key.`);
  return tls;
}

/** Throws an error that is fit to show. */
export function readOptions(args: readonly string[]): Options {
  // parseArgs has no options whose value is optional.
  const isBareHost = (at: number): boolean => args[at] === '--host' && (args[at + 1]?.startsWith('-') ?? true);
  const { values } = parseArgs({
    args: args.map((arg, at) => (isBareHost(at) ? `--host=${EVERY_ADDRESS}` : arg)),
    options: {
      host: { type: 'string', default: '127.0.0.1' },
      port: { type: 'string', default: String(DEFAULT_PORT) },
      cert: { type: 'string' },
      key: { type: 'string' },
      data: { type: 'string' },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  const { help, host, port, cert, key, data } = values;
  if (data === '') throw new Error('--data needs a folder.');
  if (host === '') throw new Error('--host= needs an address. For every address, write --host alone.');
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  if ((cert === undefined) !== (key === undefined)) throw new Error('--cert and --key go together: give both.');
  const tls = cert === undefined ? undefined : readTls(cert, key ?? '');
  return { help, host, port: Number(port), tls, data: data && asTyped(data) };
}

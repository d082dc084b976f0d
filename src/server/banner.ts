import { X509Certificate } from 'node:crypto';
import type { NetworkInterfaceInfo } from 'node:os';
import encodeQR from 'qr';
import { EVERY_ADDRESS, type Options } from './options.ts';
import { type Tls, urlOf } from './server.ts';

type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

const isLoopback = (host: string): boolean => /^(127\.|::1$|localhost$)/.test(host);
const isVirtual = (name: string): boolean => /^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tailscale|wg)/i.test(name);

/** Real networks first: the QR code is for the first address. */
function lanAddresses(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(isVirtual(a)) - Number(isVirtual(b)))
    .flatMap(([, addresses = []]) => addresses.filter(({ family, internal }) => family === 'IPv4' && !internal))
    .map(({ address }) => address);
}

/** Phones accept a certificate only under a name that it carries. */
function namesOn({ cert }: Tls, addresses: string[]): string[] {
  const certificate = new X509Certificate(cert);
  const names = [...(certificate.subjectAltName ?? '').matchAll(/DNS:([\w.-]+)/g)].map(([, name = '']) => name);
  return [...addresses.filter((address) => certificate.checkIP(address)), ...names.filter((name) => !isLoopback(name))];
}

/** The blocks are the light parts, so a terminal is told to draw white on black whatever its theme. */
function qrCode(url: string): string {
  const code = encodeQR(url, 'ascii', { ecc: 'low' }).trimEnd();
  return process.stdout.isTTY ? code.replace(/.+/g, '\x1b[97;40m$&\x1b[0m') : code;
}

function forPhones({ host, port, tls }: Options, interfaces: Interfaces): string[] {
  if (isLoopback(host)) return ['Only this computer can connect. Add --host to let phones in.'];
  const addresses = host === EVERY_ADDRESS || host === '::' ? lanAddresses(interfaces) : [host];
  const named = tls ? namesOn(tls, addresses) : [];
  const urls = (named.length > 0 ? named : addresses).map((name) => urlOf(name, port, Boolean(tls)));
  if (!urls[0]) return ['This computer is on no network. Join the wifi or a hotspot, then start again.'];
  const lines = [`On phones: ${urls.join('  or  ')}`, '', qrCode(urls[0]), ''];
  if (!tls) {
    lines.push(
      'This is plain http: tables play and sync, but installing, starting offline and the camera need HTTPS',
      '(--cert and --key). Phones keep their tables under this address, so save a file before leaving.',
    );
  } else if (named.length === 0) lines.push('The certificate does not name this address, so phones will warn of it.');
  return lines;
}

/** What the command prints once it listens. */
export function banner(options: Options, interfaces: Interfaces): string {
  const { host, port, tls, data } = options;
  const here = ['127.0.0.1', EVERY_ADDRESS, '::'].includes(host) ? 'localhost' : host;
  const lines = [`Brass Mirror is at ${urlOf(here, port, Boolean(tls))}`, ...forPhones(options, interfaces)];
  const validTo = tls && new X509Certificate(tls.cert).validTo;
  if (validTo && Date.parse(validTo) < Date.now()) lines.push(`The certificate expired on ${validTo}.`);
  lines.push(data ? `The relay's mailbox is in ${data}` : 'The relay forgets its mailbox when it stops.');
  return [...lines, 'Press Ctrl+C to stop.'].join('\n');
}

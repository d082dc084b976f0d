import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { ID_BYTES, type Id, idFromBytes, idToBytes } from '../../log/ids.ts';

/** The few facts of a WebRTC description that differ between phones. The rest is rebuilt, which keeps codes small. */
export interface Greeting {
  type: 'offer' | 'answer';
  /** Pairs an answer with its offer. */
  call: Id;
  fingerprint: Uint8Array;
  ufrag: string;
  password: string;
  /** Each is a host, a space and a UDP port. */
  addresses: string[];
}

const TYPES = ['offer', 'answer'] as const;
const FINGERPRINT_AT = 1 + ID_BYTES;
const TEXT_AT = FINGERPRINT_AT + 32;
const MAX_ADDRESSES = 5;
const TEXT = /^[\w+/]{4,256},[\w+/]{22,256}(,[a-z\d.:-]{2,64} \d{1,5}){1,16}$/i;

/** Null when the browser found no address: the phone is on no network. */
export function greetingOf(type: Greeting['type'], call: Id, sdp: string): Greeting | null {
  const field = (name: string): string => new RegExp(`^a=${name}(\\S+)`, 'mi').exec(sdp)?.[1] ?? '';
  const found = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+ \d+) typ host/gim)].map(
    ([, address = '']) => address,
  );
  // A hotspot's route is nearly always IPv4, and IPv6 addresses are long and many.
  const addresses = [...new Set(found)]
    .sort((a, b) => Number(a.includes(':')) - Number(b.includes(':')))
    .slice(0, MAX_ADDRESSES);
  if (addresses.length === 0) return null;
  const fingerprint = hexToBytes(field('fingerprint:sha-256 ').replaceAll(':', ''));
  return { type, call, fingerprint, ufrag: field('ice-ufrag:'), password: field('ice-pwd:'), addresses };
}

export function descriptionOf({ type, fingerprint, ufrag, password, addresses }: Greeting): RTCSessionDescriptionInit {
  const lines = [
    'v=0',
    'o=- 1 1 IN IP4 127.0.0.1',
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    'a=mid:0',
    `a=ice-ufrag:${ufrag}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${bytesToHex(fingerprint)
      .toUpperCase()
      .replace(/..(?!$)/g, '$&:')}`,
    `a=setup:${type === 'offer' ? 'actpass' : 'active'}`,
    'a=sctp-port:5000',
    ...addresses.map((address, at) => `a=candidate:${at + 1} 1 udp ${2_122_260_223 - at * 256} ${address} typ host`),
  ];
  return { type, sdp: `${lines.join('\r\n')}\r\n` };
}

export function greetingToBytes({ type, call, fingerprint, ufrag, password, addresses }: Greeting): Uint8Array {
  const text = utf8ToBytes([ufrag, password, ...addresses].join(','));
  return concatBytes(Uint8Array.of(TYPES.indexOf(type)), idToBytes(call), fingerprint, text);
}

export function greetingFromBytes(bytes: Uint8Array): Greeting | null {
  const type = TYPES[bytes[0] ?? -1];
  const text = new TextDecoder().decode(bytes.subarray(TEXT_AT));
  if (!type || !TEXT.test(text)) return null;
  const [ufrag = '', password = '', ...addresses] = text.split(',');
  const fingerprint = bytes.slice(FINGERPRINT_AT, TEXT_AT);
  return { type, call: idFromBytes(bytes.subarray(1)), fingerprint, ufrag, password, addresses };
}

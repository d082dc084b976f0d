import { ID_BYTES, type Id, idFromBytes } from '../../log/ids.ts';
import { writeCode } from '../camera/code.ts';
import type { TableKey } from '../invite.ts';
import type { Platform } from '../platform.ts';
import { type SealFault, seal, unseal } from '../seal.ts';
import { descriptionOf, type Greeting, greetingFromBytes, greetingOf, greetingToBytes } from './greeting.ts';

const GATHER_MS = 2_000;

export type PairingFault = 'no-webrtc' | 'no-network';

/** Takes over a link at the moment that it opens, before any message can arrive on it. */
export type Adopt = (connection: RTCPeerConnection, channel: RTCDataChannel) => void;

/** One phone's half of a pairing. */
export interface Half {
  type: Greeting['type'];
  call: Id;
  /** For the other phone's camera. Sealed, so it shows nothing and admits nobody without the invite. */
  code: Uint8Array;
  /** Gives an offer the answer that was scanned. */
  accept(answer: Greeting): Promise<void>;
  /** Gives up, unless the link has opened. */
  cancel(): void;
}

/** A code cannot be added to later, so it waits for the addresses. Some browsers never say that they have all. */
function gathered(connection: RTCPeerConnection, platform: Platform): Promise<void> {
  return new Promise((resolve) => {
    platform.after(GATHER_MS, resolve);
    connection.addEventListener('icecandidate', ({ candidate }) => candidate || resolve());
  });
}

function connect(platform: Platform): RTCPeerConnection | undefined {
  try {
    return platform.peerConnection?.([]);
  } catch {
    // Privacy settings can leave the constructor in place and make it throw.
    return undefined;
  }
}

/** Makes an offer, or the answer to one. Open the camera first: until then, browsers hide the phone's addresses. */
export async function startHalf(
  table: TableKey,
  platform: Platform,
  adopt: Adopt,
  offer?: Greeting,
): Promise<Half | PairingFault> {
  const connection = connect(platform);
  if (!connection) return 'no-webrtc';
  const channel = connection.createDataChannel('table', { negotiated: true, id: 0 });
  let hasOpened = false;
  const open = (): void => {
    hasOpened = true;
    adopt(connection, channel);
  };
  channel.addEventListener('open', open, { once: true });
  const cancel = (): void => {
    if (!hasOpened) connection.close();
  };

  try {
    if (offer) await connection.setRemoteDescription(descriptionOf(offer));
    await Promise.all([gathered(connection, platform), connection.setLocalDescription()]);
  } catch {
    cancel();
    return 'no-webrtc';
  }
  const type = offer ? 'answer' : 'offer';
  const call = offer?.call ?? idFromBytes(platform.random(ID_BYTES));
  const greeting = greetingOf(type, call, connection.localDescription?.sdp ?? '');
  if (!greeting) {
    cancel();
    return 'no-network';
  }
  const code = writeCode('pairing', seal(table, greetingToBytes(greeting), platform.random));
  return { type, call, code, cancel, accept: (answer) => connection.setRemoteDescription(descriptionOf(answer)) };
}

/** `body` is that of a code of the kind `pairing`. */
export function readGreeting(table: TableKey, body: Uint8Array): Greeting | SealFault {
  const unsealed = unseal(table, body);
  return unsealed.ok ? (greetingFromBytes(unsealed.bytes) ?? 'damaged') : unsealed.fault;
}

import type { Platform, Socket, SocketListeners } from './platform.ts';

/** `navigator.onLine` can be wrong, on a phone that is the hotspot for one, so some tries go ahead regardless. */
const TRY_ANYWAY_EVERY = 20;

const failures = new Map<string, number>();

/**
 * Chromium holds each new WebSocket back for up to five seconds once many have failed, which would make the network's
 * return slow. So after one failure, something cheaper must first show that a try has a chance.
 */
async function hasChance(url: string, signal: AbortSignal): Promise<boolean> {
  if ((failures.get(url) ?? 0) % TRY_ANYWAY_EVERY === 0) return true;
  if (new URL(url).host !== location.host) return navigator.onLine;
  await fetch('./relay.json', { method: 'HEAD', cache: 'no-store', signal });
  return true;
}

function openSocket(url: string, listeners: SocketListeners): Socket {
  const listening = new AbortController();
  const { signal } = listening;
  let socket: WebSocket | undefined;
  const fail = (): void => {
    if (signal.aborted) return;
    failures.set(url, (failures.get(url) ?? 0) + 1);
    listeners.closed();
  };
  const connect = (): void => {
    socket = new WebSocket(url);
    socket.addEventListener('open', () => failures.delete(url));
    socket.addEventListener('open', listeners.opened, { signal });
    socket.addEventListener('close', fail, { signal });
    socket.addEventListener('message', ({ data }) => typeof data === 'string' && listeners.received(data), { signal });
  };
  // The constructor throws when an https page asks for ws://.
  hasChance(url, signal)
    .then((mayTry) => (mayTry && !signal.aborted ? connect() : fail()))
    .catch(fail);
  return {
    send: (text) => socket?.send(text),
    close() {
      listening.abort();
      socket?.close();
    },
  };
}

export const browserPlatform = (): Platform => ({
  now: Date.now,
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
  random: (length) => crypto.getRandomValues(new Uint8Array(length)),
  socket: openSocket,
  peerConnection:
    typeof RTCPeerConnection === 'function'
      ? (stun) => new RTCPeerConnection({ iceServers: stun.map((urls) => ({ urls })) })
      : null,
});

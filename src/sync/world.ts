export type Cancel = () => void;
export type Random = (length: number) => Uint8Array;

export interface Socket {
  send(text: string): void;
  /** No listener is called after this. */
  close(): void;
}

export interface SocketListeners {
  opened(): void;
  received(text: string): void;
  closed(): void;
}

/** Everything that sync takes from outside, so that a seeded simulation can stand in for a browser. */
export interface World {
  /** Wall time in milliseconds. It may be years off or run backwards, so every wait uses `after`. */
  now(): number;
  after(milliseconds: number, run: () => void): Cancel;
  random: Random;
  socket(url: string, listeners: SocketListeners): Socket;
  /** Null where the browser has no WebRTC. */
  peerConnection: ((stun: readonly string[]) => RTCPeerConnection) | null;
}

function openSocket(url: string, listeners: SocketListeners): Socket {
  const listening = new AbortController();
  const { signal } = listening;
  const socket = new WebSocket(url);
  socket.addEventListener('open', listeners.opened, { signal });
  socket.addEventListener('close', listeners.closed, { signal });
  socket.addEventListener('message', ({ data }) => typeof data === 'string' && listeners.received(data), { signal });
  return {
    send: (text) => socket.send(text),
    close() {
      listening.abort();
      socket.close();
    },
  };
}

export const browserWorld = (): World => ({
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

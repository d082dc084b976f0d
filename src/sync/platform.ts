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
export interface Platform {
  /** Wall time in milliseconds. It may be years off or run backwards, so every wait uses `after`. */
  now(): number;
  after(milliseconds: number, run: () => void): Cancel;
  random: Random;
  /** Never throws, and calls no listener before it returns. */
  socket(url: string, listeners: SocketListeners): Socket;
  /** Null where the browser has no WebRTC. */
  peerConnection: ((stun: readonly string[]) => RTCPeerConnection) | null;
}

import type { Id } from '../../log/ids.ts';
import type { Pipe, Port } from '../link.ts';
import type { Platform } from '../platform.ts';
import { Timer } from '../timer.ts';
import { FRAME, FrameReader, toFrames } from './frames.ts';

export interface ChannelOwner {
  platform: Platform;
  attach(pipe: Pipe): Port;
  ended(channel: Channel): void;
}

const BEAT_MS = 3000;
const PROBE_MS = 1000;
/** Silence is counted in this page's own beats, so that time spent asleep is not held against the other phone. */
const QUIET_BEATS = 2;
const REVIVE_BEATS = 30;
const GIVE_UP_BEATS = 100;
const BUFFER_BYTES = 256 * 1024;

/** An open data channel as a pipe. A cut channel still reads "open", so it counts only while something is heard. */
export class Channel {
  /** Who was at the other end when it went quiet. */
  lastDevice: Id | undefined;
  readonly #connection: RTCPeerConnection;
  readonly #channel: RTCDataChannel;
  readonly #owner: ChannelOwner;
  readonly #reader = new FrameReader();
  readonly #beat: Timer;
  readonly #probe: Timer;
  #waiting: Uint8Array<ArrayBuffer>[] = [];
  #port: Port | null = null;
  #silentBeats = 0;
  #revivals = 0;

  constructor(connection: RTCPeerConnection, channel: RTCDataChannel, owner: ChannelOwner) {
    this.#connection = connection;
    this.#channel = channel;
    this.#owner = owner;
    this.#beat = new Timer(owner.platform, () => this.#tick());
    this.#probe = new Timer(owner.platform, () => this.#goQuiet());
    channel.binaryType = 'arraybuffer';
    channel.bufferedAmountLowThreshold = BUFFER_BYTES / 2;
    channel.onbufferedamountlow = () => this.#drain();
    channel.onclose = () => this.close();
    channel.onmessage = ({ data }) => data instanceof ArrayBuffer && this.#receive(new Uint8Array(data));
    this.#open();
    this.#beat.within(BEAT_MS);
  }

  get isQuiet(): boolean {
    return this.#port === null;
  }

  /** Finds out within a second whether the channel survived a sleep or a change of network. */
  wake(): void {
    if (this.isQuiet) this.#revive();
    else this.#probe.within(PROBE_MS);
    this.#queue([Uint8Array.of(FRAME.probe)]);
  }

  close(): void {
    this.#beat.clear();
    this.#probe.clear();
    this.#waiting = [];
    this.#channel.onclose = null;
    this.#channel.onmessage = null;
    this.#connection.close();
    this.#owner.ended(this);
    this.#goQuiet();
  }

  #open(): Port {
    this.#port ??= this.#owner.attach({ send: (sealed) => this.#queue(toFrames(sealed)) });
    return this.#port;
  }

  #goQuiet(): void {
    const port = this.#port;
    this.#port = null;
    this.lastDevice = port?.device ?? this.lastDevice;
    port?.close();
  }

  #receive(frame: Uint8Array): void {
    this.#silentBeats = 0;
    this.#probe.clear();
    const port = this.#open();
    if (frame[0] === FRAME.probe) this.#queue([Uint8Array.of(FRAME.beat)]);
    const sealed = this.#reader.add(frame);
    if (sealed) port.receive(sealed);
  }

  #tick(): void {
    if (++this.#silentBeats > GIVE_UP_BEATS) {
      this.close();
      return;
    }
    this.#beat.within(BEAT_MS);
    if (this.#silentBeats > QUIET_BEATS) this.#goQuiet();
    if (this.isQuiet && this.#silentBeats <= REVIVE_BEATS) this.#revive();
    if (this.#waiting.length === 0) this.#queue([Uint8Array.of(FRAME.beat)]);
  }

  /** Chromium gives up on a route after a long cut, but tries a known candidate again under a new foundation. */
  #revive(): void {
    const sdp = this.#connection.remoteDescription?.sdp ?? '';
    const routes = [...sdp.matchAll(/^a=candidate:\S+ (\d+ udp \d+ \S+ \d+ typ \w+)/gim)].map((match) => match[1]);
    for (const route of new Set(routes)) {
      const candidate = `candidate:again${++this.#revivals} ${route}`;
      // A browser that refuses is no worse off: the mesh calls again when another pipe allows.
      this.#connection.addIceCandidate({ candidate, sdpMLineIndex: 0 }).catch(() => undefined);
    }
  }

  #queue(frames: Uint8Array<ArrayBuffer>[]): void {
    this.#waiting.push(...frames);
    this.#drain();
  }

  #drain(): void {
    try {
      while (this.#channel.readyState === 'open' && this.#channel.bufferedAmount < BUFFER_BYTES) {
        const frame = this.#waiting.shift();
        if (!frame) return;
        this.#channel.send(frame);
      }
    } catch {
      this.close();
    }
  }
}

const LATENCY_MS = 2;

/** As much of RTCPeerConnection as sync uses. Like the real one, a cut channel reads "open" and delivers late. */
export class FakeConnection {
  iceGatheringState = 'complete';
  other = null;
  #held = [];

  constructor(network, phone) {
    this.network = network;
    this.phone = phone;
    this.number = network.connections.push(this) - 1;
  }

  createDataChannel() {
    const send = (frame) => {
      if (frame.length > 16 * 1024) throw new Error('Too large for some browsers');
      const { timeline } = this.network;
      const [data, queued] = [frame.slice().buffer, timeline.queue(frame.length)];
      const carry = () => {
        this.#held.push(data);
        timeline.after(LATENCY_MS, () => this.#flush());
      };
      if (queued > 0) timeline.after(queued, carry);
      else carry();
    };
    this.channel = { readyState: 'connecting', bufferedAmount: 0, send };
    return this.channel;
  }

  async setLocalDescription() {
    this.localDescription = { sdp: String(this.number) };
  }

  async setRemoteDescription({ type, sdp }) {
    if (this.other) throw new Error('Already described');
    this.other = this.network.connections[Number(sdp)];
    if (type === 'offer' || !this.#hasRoute) return;
    this.network.timeline.after(50, () => {
      const channels = [this.channel, this.other.channel];
      if (channels.some(({ readyState }) => readyState === 'closed')) return;
      for (const channel of channels) channel.readyState = 'open';
      for (const channel of channels) channel.onopen?.();
    });
  }

  close() {
    this.channel.readyState = 'closed';
    if (this.other && this.#hasRoute) this.network.timeline.after(LATENCY_MS, () => this.other.channel.onclose?.());
  }

  get #hasRoute() {
    const isOpen = ({ phone }) => phone.isOnline && !phone.isApart;
    return isOpen(this) && isOpen(this.other) && !this.network.keepsPhonesApart;
  }

  #flush() {
    if (this.#hasRoute) for (const data of this.#held.splice(0)) this.other.channel.onmessage?.({ data });
  }
}

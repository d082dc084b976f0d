import { connect, createServer } from 'node:net';

const BYTES_PER_MS = 1.6e6 / 8 / 1000;
const ONE_WAY_MS = 75;
const PACKET = 1_400;
const SOCKS = { hello: Buffer.of(5, 0), connected: Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0) };

/**
 * One phone's wifi, 1.6 Mbit/s with 150 ms, as a SOCKS proxy that leads only to `url`. The browser's own throttling
 * would miss the service worker.
 */
export async function slowWifi(url) {
  const { hostname, port } = new URL(url);
  const links = new Set();
  let state = 'up';
  let received = 0;
  let budget = 0;
  let tickedAt = performance.now();
  let watch = null;
  let tried = () => {};

  const wifi = {
    /** `silently` leaves answers hanging for good, as a phone that was out of range finds them. */
    cut({ silently = false } = {}) {
      state = silently ? 'silent' : 'down';
      for (const link of links) link.isDead = true;
      if (!silently) for (const { phone } of links) phone.destroy();
    },
    /** Cuts it once so many more bytes have reached the phone. */
    cutAfter: (bytes, how) =>
      new Promise((resolve) => {
        watch = { at: received + bytes, reached: () => resolve(wifi.cut(how)) };
      }),
    /** Resolves once the phone has tried again in vain. */
    nextTry: () => new Promise((resolve) => (tried = resolve)),
    heal() {
      state = 'up';
      // Whoever was still trying to connect gets through.
      for (const link of links) link.isDead &&= link.isOpen;
    },
    get received() {
      return received;
    },
  };

  // Connections take turns, a packet at a time.
  const ticking = setInterval(() => {
    const now = performance.now();
    budget += (now - tickedAt) * BYTES_PER_MS;
    tickedAt = now;
    const due = () => [...links].filter(({ queue, isDead }) => !isDead && queue[0]?.at <= now);
    while (budget > 0 && due().length > 0) {
      const [link] = due();
      links.delete(link);
      links.add(link);
      const { packet } = link.queue.shift();
      if (packet) link.phone.write(packet);
      else link.phone.end();
      budget -= packet?.length ?? 0;
      received += packet?.length ?? 0;
      if (watch?.at <= received) watch = void watch.reached();
    }
    budget = Math.min(budget, 0);
  }, 4);

  function open(link) {
    const { phone, queue } = link;
    const send = (packet, after = ONE_WAY_MS) => queue.push({ packet, at: performance.now() + after });
    const host = connect(port, hostname).setNoDelay();
    // Opening a connection takes a round trip.
    send(SOCKS.connected, 2 * ONE_WAY_MS);
    host.on('data', (bytes) => {
      for (let at = 0; at < bytes.length; at += PACKET) send(bytes.subarray(at, at + PACKET));
    });
    host.on('close', () => send(null)).on('error', () => {});
    phone.on('data', (bytes) => {
      link.isOpen = true;
      tried();
      // A router refuses a connection that it has forgotten.
      if (link.isDead && state === 'up') phone.destroy();
      else setTimeout(() => link.isDead || host.write(bytes), ONE_WAY_MS);
    });
    phone.on('close', () => host.destroy());
  }

  const proxy = createServer((phone) => {
    const link = { phone, queue: [], isDead: state !== 'up', isOpen: false };
    links.add(link);
    tried();
    phone.setNoDelay().on('error', () => {});
    phone.on('close', () => links.delete(link));
    phone.once('data', () => {
      phone.write(SOCKS.hello);
      phone.once('data', (request) => {
        const isWanted = request.readUInt16BE(request.length - 2) === Number(port);
        if (state === 'down' || !isWanted) phone.destroy();
        else open(link);
      });
    });
  });
  await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve));

  return Object.assign(wifi, {
    proxy: { server: `socks5://127.0.0.1:${proxy.address().port}` },
    close() {
      clearInterval(ticking);
      proxy.close();
      for (const { phone } of links) phone.destroy();
    },
  });
}

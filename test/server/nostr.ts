import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { signSchnorr, xOnlyPointFromScalar } from 'tiny-secp256k1';
import { WebSocket } from 'ws';

export function author(name) {
  const secret = createHash('sha256').update(name).digest();
  return { secret, pubkey: Buffer.from(xOnlyPointFromScalar(secret)).toString('hex') };
}

export function signed(draft = {}, { secret, pubkey } = author('test')) {
  const { kind = 20_001, tags = [['t', 'topic']], content = '', created_at = 1000 } = draft;
  const id = createHash('sha256')
    .update(JSON.stringify([0, pubkey, created_at, kind, tags, content]))
    .digest();
  const sig = Buffer.from(signSchnorr(id, secret)).toString('hex');
  return { id: id.toString('hex'), pubkey, created_at, kind, tags, content, sig };
}

/** A bare Nostr client. */
export async function connect(url) {
  const socket = new WebSocket(url);
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(String(data))));
  await once(socket, 'open');
  const next = async () => {
    if (heard.length === 0) await once(socket, 'message');
    return heard.shift();
  };
  const ask = (...message) => {
    socket.send(JSON.stringify(message));
    return next();
  };
  const stored = async (filter = {}) => {
    const contents = [];
    let message = await ask('REQ', 'stored', { '#t': ['topic'], ...filter });
    for (; message[0] === 'EVENT'; message = await next()) contents.push(message[2].content);
    socket.send('["CLOSE","stored"]');
    return contents;
  };
  return { socket, next, ask, stored, publish: async (event) => (await ask('EVENT', event)).slice(2) };
}

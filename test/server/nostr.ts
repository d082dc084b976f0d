import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { schnorr } from '@noble/curves/secp256k1.js';
import { WebSocket } from 'ws';

const secret = new Uint8Array(32).fill(7);
const pubkey = Buffer.from(schnorr.getPublicKey(secret)).toString('hex');

export function signed({ kind = 20_001, tags = [['t', 'topic']], content = '', created_at = 1000 } = {}) {
  const id = createHash('sha256')
    .update(JSON.stringify([0, pubkey, created_at, kind, tags, content]))
    .digest();
  const sig = Buffer.from(schnorr.sign(id, secret)).toString('hex');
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

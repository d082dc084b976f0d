// A board has one secret, in its world's private store. Every table's key comes from it, so whoever is given it can
// follow them all, and an ordinary invite to the world opens none.
import { fromBase64Url, toBase64Url } from '../../log/base64url.ts';
import type { Id } from '../../log/ids.ts';
import { boardOf } from '../../sync/forwarding.ts';
import { KEY_BYTES } from '../../sync/invite.ts';
import { deriveKey } from '../../sync/seal.ts';
import type { Section } from '../runtime/private-store.ts';
import type { TableRuntime } from '../runtime/runtime.ts';

/** By their public keys. There are two if two devices began sending before one had handed the board over. */
const secretsOf = (world: TableRuntime): Section<string> => world.privateStore.section('board-key');

export const secretOf = (world: TableRuntime, board = ''): Uint8Array | null => {
  const secret = secretsOf(world).get(board);
  return secret ? fromBase64Url(secret) : null;
};

function keep(world: TableRuntime, secret: Uint8Array): { board: string; secret: Uint8Array } {
  const board = boardOf(secret);
  if (!secretsOf(world).get(board)) secretsOf(world).set(board, toBase64Url(secret));
  return { board, secret };
}

/** This device's, which is made at the first need. */
export function ownBoard(world: TableRuntime): { board: string; secret: Uint8Array } {
  const held = secretOf(world, secretsOf(world).all()[0]?.[0]);
  return keep(world, held ?? world.random(KEY_BYTES));
}

export const keyFor = (secret: Uint8Array, table: Id, purpose = 'table'): Uint8Array =>
  deriveKey({ id: table, key: secret, keyNumber: 1 }, purpose);

/** The world's invite, and after it the page that takes the secrets. Null while there is nothing to hand over. */
export function handoverLink(world: TableRuntime): string | null {
  const secrets = secretsOf(world).all();
  const link = world.sharing.value?.link;
  return link && secrets.length > 0 ? [link, 'convention/keys', ...secrets.map(([, one]) => one)].join('/') : null;
}

/** False, having kept none, if the link was cut short. */
export function takeOver(world: TableRuntime, written: readonly string[]): boolean {
  const secrets = written.flatMap((text) => fromBase64Url(text) ?? []).filter(({ length }) => length === KEY_BYTES);
  if (secrets.length === 0 || secrets.length < written.length) return false;
  for (const secret of secrets) keep(world, secret);
  return true;
}

import { Replica } from '../../replica/replica.ts';
import { readCode } from '../../sync/camera/code.ts';
import { compareKeys, type Invite, type InviteFault, inviteCode, readInvite } from '../../sync/invite.ts';
import { gameOf } from '../../table/table.ts';
import { inviteOf } from '../runtime/record.ts';
import type { TableRuntime } from '../runtime/runtime.ts';
import { tables } from '../tables.ts';

export { isArmoured as isTableFile } from '../../sync/file/armour.ts';
export type { Invite, InviteFault };
export { inviteCode, readInvite };

/** Whether a scanned code is one of those that only a member can use. */
export const isTableCode = (bytes: Uint8Array): boolean => readCode(bytes).kind !== 'foreign';

/** What an invite would do on this phone. `new-hosts`: it has the table's key, and names other servers. */
export type Meaning = 'new-table' | 'same' | 'new-hosts' | 'newer-key' | 'older-key' | 'wrong-key';

const namesHosts = ({ relays, stun }: Invite): boolean => relays.length + stun.length > 0;

/** Changes nothing. */
export async function weighInvite(invite: Invite): Promise<{ meaning: Meaning; name: string }> {
  const table = await tables.peek(invite.id);
  if (!table) return { meaning: 'new-table', name: '' };
  const { record } = table;
  const { name, game } = record;
  const keys = compareKeys(record, invite);
  const held = { ...inviteOf(record), game: invite.game };
  const isSame = keys === 'same' && (!namesHosts(invite) || inviteCode(held) === inviteCode(invite));
  if (isSame) return { meaning: 'same', name };
  // A table that never arrived has nothing to protect, and the invite that it waits under may be the wrong one.
  if (game === null && (await table.contents()).events === 0) return { meaning: 'new-table', name };
  return { meaning: keys === 'same' ? 'new-hosts' : keys, name };
}

/** A table that came in a file. */
interface Filed {
  name: string;
  update: Uint8Array;
}

/** Stores a table that is new to this phone, with all of a file's events or not at all. Null if it is here already. */
async function addJoined(invite: Invite, filed?: Filed): Promise<number | null> {
  const { id, key, keyNumber, relays, stun } = invite;
  const known = { id, key, keyNumber, shared: true, ...(namesHosts(invite) && { relays, stun }) };
  if (!filed) return (await tables.add(known)) ? 0 : null;
  const replica = new Replica();
  replica.apply(filed.update, 'elsewhere');
  const labels = { name: filed.name, game: gameOf(id, replica.rows()) };
  return (await tables.add({ ...known, ...labels }, { whole: replica.diff(), events: replica.size }))
    ? replica.size
    : null;
}

/**
 * Adds the table to this phone, or merges a file into the one that it holds. A held table's key and hosts are never
 * touched here: that takes `acceptInvite`, after asking. With a wrong key nothing changes at all.
 */
export async function joinTable(invite: Invite, filed?: Filed): Promise<{ meaning: Meaning; added: number }> {
  const { meaning } = await weighInvite(invite);
  if (meaning === 'wrong-key') return { meaning, added: 0 };
  if (meaning === 'new-table') {
    const added = await addJoined(invite, filed);
    if (added !== null) return { meaning, added };
    await acceptInvite(invite);
  }
  const table = filed && (await tables.open(invite.id));
  return { meaning, added: table ? await table.merge(filed.update) : 0 };
}

/** Takes an invite's key and hosts for a table that this phone holds, unless the key is an older or a wrong one. */
export async function acceptInvite(invite: Invite): Promise<void> {
  const { meaning } = await weighInvite(invite);
  if (meaning === 'older-key' || meaning === 'wrong-key') return;
  const table = await tables.open(invite.id);
  await table?.loaded;
  await table?.sharing.peek()?.takeInvite(invite);
}

/** Forgets a table that was joined and never arrived. False when any of it is here. */
export async function dropIfEmpty(table: TableRuntime): Promise<boolean> {
  await table.loaded;
  if (table.events > 0) return false;
  await tables.remove(table.id);
  return true;
}

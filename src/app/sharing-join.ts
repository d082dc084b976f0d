import { isEmpty } from '../storage/disk.ts';
import { addRecord, findRecord } from '../storage/records.ts';
import { readCode } from '../sync/camera/code.ts';
import { compareKeys, type Invite, type InviteFault, inviteCode, readInvite } from '../sync/invite.ts';
import { type FindRules, type OpenTable, openTable } from './open-table.ts';
import { inviteOf, sharingOf } from './sharing.ts';
import { newRecord, removeTable } from './tables.ts';

export type { Invite, InviteFault };
export { inviteCode, readInvite };

/** Whether a scanned code is one of those that only a member can use. */
export const isTableCode = (bytes: Uint8Array): boolean => readCode(bytes).kind !== 'foreign';

/** What an invite would do on this phone. `new-hosts`: it has the table's key, and names other servers. */
export type Meaning = 'new-table' | 'same' | 'new-hosts' | 'newer-key' | 'older-key' | 'wrong-key';

const namesHosts = ({ relays, stun }: Invite): boolean => relays.length + stun.length > 0;

/** Changes nothing. */
export async function weighInvite(invite: Invite): Promise<{ meaning: Meaning; name: string }> {
  const record = await findRecord(invite.id);
  if (!record) return { meaning: 'new-table', name: '' };
  const { name, game } = record;
  const keys = compareKeys(record, invite);
  const held = { ...inviteOf(record), game: invite.game };
  const isSame = keys === 'same' && (!namesHosts(invite) || inviteCode(held) === inviteCode(invite));
  if (isSame) return { meaning: 'same', name };
  // A table that never arrived has nothing to protect, and the invite that it waits under may be the wrong one.
  if (game === null && (await isEmpty(invite.id))) return { meaning: 'new-table', name };
  return { meaning: keys === 'same' ? 'new-hosts' : keys, name };
}

/**
 * Adds the table to this phone, or merges `update` into the one that it holds. A held table's key and hosts are never
 * touched here: that takes `acceptInvite`, after asking. With a wrong key nothing changes at all.
 */
export async function joinTable(invite: Invite, findRules: FindRules, update?: Uint8Array): Promise<Meaning> {
  const { meaning } = await weighInvite(invite);
  if (meaning === 'wrong-key') return meaning;
  if (meaning === 'new-table') {
    const { id, key, keyNumber, relays, stun } = invite;
    const record = newRecord({ id, key, keyNumber, shared: true, ...(namesHosts(invite) && { relays, stun }) });
    if (!(await addRecord(record))) await acceptInvite(invite, findRules);
  }
  const table = await openTable(invite.id, findRules);
  const engine = await table?.engine;
  if (table && meaning === 'new-table') await sharingOf(table);
  if (update && engine?.replica.apply(update, 'elsewhere') && !(await engine.journal.isSaved()))
    throw new Error('The table is not saved yet.');
  return meaning;
}

/** Takes an invite's key and hosts for a table that this phone holds, unless the key is an older or a wrong one. */
export async function acceptInvite(invite: Invite, findRules: FindRules): Promise<void> {
  const { meaning } = await weighInvite(invite);
  const table = await openTable(invite.id, findRules);
  if (table && meaning !== 'older-key' && meaning !== 'wrong-key') await (await sharingOf(table)).takeInvite(invite);
}

/** Forgets a table that was joined and never arrived. False when any of it is here. */
export async function dropIfEmpty(table: OpenTable): Promise<boolean> {
  if ((await table.engine).replica.size > 0) return false;
  await removeTable(table.id);
  return true;
}

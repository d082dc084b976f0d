// A table with no network comes home by one file or one scan. Nobody has to say which table it is.
import { type Signal, signal } from '@preact/signals';
import type { Id } from '../../log/ids.ts';
import { readCode } from '../../sync/camera/code.ts';
import { Catcher } from '../../sync/camera/moving-code.ts';
import { type FileFault, readChosenFile, readTableFile } from '../../sync/file/table-file.ts';
import { compareKeys, type Invite, readInvite } from '../../sync/invite.ts';
import { mergeFiled } from '../backup/files.ts';
import { acceptInvite, joinTable } from '../joining/invites.ts';
import type { Sighting } from '../offline/scanning.ts';
import type { Convention } from './convention.ts';

const sentIds = (convention: Convention): Id[] => convention.rows().map(({ sent }) => sent.table);

/** Takes what a file holds of the world's tables, and nothing else in it. Rejects when the storage fails. */
export async function takeFile(convention: Convention, source: Blob | string): Promise<Id[] | FileFault | 'wrong-key'> {
  const file = typeof source === 'string' ? readTableFile(source) : await readChosenFile(source);
  if (!file.ok) return file.fault;
  const ours = file.tables.filter(({ invite }) => sentIds(convention).includes(invite.id));
  for (const filed of ours) {
    await convention.following.open(filed.invite.id);
    // The key first, or the changes of whoever it shut out would count.
    await takeKey(convention, filed.invite);
    if ((await mergeFiled(filed)).meaning === 'wrong-key') return 'wrong-key';
  }
  const ids = ours.map(({ invite }) => invite.id);
  await Promise.all(ids.map((id) => convention.following.live(id)));
  return ids;
}

async function takeKey(convention: Convention, invite: Invite): Promise<void> {
  const held = convention.following.get(invite.id)?.record.peek();
  if (held && compareKeys(held, invite) === 'newer-key') await acceptInvite({ ...invite, relays: [], stun: [] });
}

/** Reads the moving code of any of the world's tables, and the card or new invite of one whose key it lacks. */
export class BoardScanning {
  readonly sighting: Signal<(Sighting & { table?: Id }) | { is: 'key'; table: Id }> = signal({ is: 'nothing' });
  readonly #convention: Convention;
  #catchers = new Map<Id, Catcher>();

  constructor(convention: Convention) {
    this.#convention = convention;
  }

  /** Gives the table, once this device has all that its code stood for. */
  async see(bytes: Uint8Array, text: string): Promise<Id | undefined> {
    const code = readCode(bytes);
    const ids = sentIds(this.#convention);
    if (code.kind !== 'frame') return void (await this.#seeText(text, ids));
    for (const id of ids) {
      const catcher = this.#catchers.get(id) ?? new Catcher(id);
      const caught = catcher.add(code.body);
      if (caught.is === 'other-table') continue;
      this.#catchers.set(id, catcher);
      if (caught.is === 'whole') return this.#take(id, caught.parcel);
      if (caught.is !== 'spent')
        this.sighting.value = caught.is === 'part' ? caught : { is: 'fault', fault: caught.is };
      return;
    }
    this.sighting.value = { is: 'fault', fault: 'other-table' };
  }

  async #take(id: Id, parcel: Uint8Array): Promise<Id | undefined> {
    const table = await this.#convention.following.open(id);
    await table?.loaded;
    const result = table?.sharing.peek()?.sync.takeParcel(parcel) ?? { ok: false, fault: 'newer-key' };
    this.sighting.value = result.ok ? { is: 'merged', ...result, table: id } : { is: 'fault', fault: result.fault };
    return result.ok && !result.behind ? id : undefined;
  }

  async #seeText(text: string, ids: readonly Id[]): Promise<void> {
    const reading = readInvite(text);
    if (!reading.ok || !ids.includes(reading.invite.id)) {
      this.sighting.value = { is: 'fault', fault: reading.ok ? 'other-table' : 'foreign' };
      return;
    }
    const { invite } = reading;
    const last = this.sighting.peek();
    if (last.is === 'key' && last.table === invite.id) return;
    this.sighting.value = { is: 'key', table: invite.id };
    this.#catchers = new Map();
    if (await this.#convention.following.open(invite.id)) await takeKey(this.#convention, invite);
    else await joinTable(invite);
  }
}

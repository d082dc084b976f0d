import type { TableRuntime } from '../../app/runtime/runtime.ts';
import { tables } from '../../app/tables.ts';
import { type KnownSeat, knownAfter } from '../../table/convention/sitting.ts';
import { recall, remember } from '../kit/remembered.ts';

const worldOf = (table: TableRuntime): string | undefined => table.state.peek()?.convention.origin?.id;

/** By which the table's world knows this phone: its seat at the world itself, or else its first at one of the tables. */
export async function knownSeat(table: TableRuntime): Promise<KnownSeat | undefined> {
  const id = worldOf(table);
  if (!id) return undefined;
  const world = await tables.peek(id).catch(() => null);
  const seat = (await world?.state())?.phones[world?.record.device ?? ''];
  return recall(`seat in ${id}`, seat ? { seat, table: id } : undefined);
}

export async function rememberSeat(table: TableRuntime, known?: KnownSeat): Promise<void> {
  const log = worldOf(table) && (await table.whenLive());
  if (log) remember(`seat in ${worldOf(table)}`, knownAfter(log, table.record.peek().device, known));
}

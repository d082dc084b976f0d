import { Replica } from '../replica/replica.ts';
import { addRecord } from '../storage/records.ts';
import { toRow } from '../table/event.ts';
import { isRefusal, pass, type Refusal, together } from '../table/gate.ts';
import type { Id } from '../table/ids.ts';
import { Log } from '../table/log.ts';
import { takeNewSeat } from '../table/seats.ts';
import { emptyTable } from '../table/state.ts';
import { makeTable, tableKinds } from '../table/table.ts';
import { newId, roll } from './random.ts';
import { newRecord } from './tables.ts';

/** Stores a new table with its founder seated, and gives its id. */
export async function startTable(name: string, game: string, founder: string): Promise<Refusal | Id> {
  const record = newRecord({ name: name.trim(), game });
  const log = new Log(record.id, { initial: emptyTable, kinds: tableKinds });
  const actor = { seat: null, device: record.device, now: Date.now, newId, roll };
  const events = pass(log, actor, together(takeNewSeat(founder), makeTable(name, game)));
  if (isRefusal(events)) return events;
  const replica = new Replica();
  // Each its own action, so that no undo of the seat can take the table with it.
  replica.add(events.map((event) => toRow({ ...event, action: event.id })));
  await addRecord(record, { whole: replica.diff(), events: replica.size });
  return record.id;
}

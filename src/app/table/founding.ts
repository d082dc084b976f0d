import { Replica } from '../../replica/replica.ts';
import { toRow } from '../../table/event.ts';
import { type Actor, isRefusal, pass, type Refusal, together } from '../../table/gate.ts';
import type { Id } from '../../table/ids.ts';
import { Log } from '../../table/log.ts';
import { takeNewSeat } from '../../table/seats.ts';
import { emptyTable } from '../../table/state.ts';
import { makeTable, tableKinds } from '../../table/table.ts';
import type { Contents } from './record.ts';

/** A new table's first events, with its founder seated. */
export function foundTable(
  id: Id,
  actor: Actor,
  name: string,
  game: string,
  founder: string,
  clientId?: number,
): Refusal | Contents {
  const log = new Log(id, { initial: emptyTable, kinds: tableKinds });
  const events = pass(log, actor, together(takeNewSeat(founder), makeTable(name, game)));
  if (isRefusal(events)) return events;
  const replica = new Replica(clientId);
  // Each its own action, so that no undo of the seat can take the table with it.
  replica.add(events.map((event) => toRow({ ...event, action: event.id })));
  return { whole: replica.diff(), events: replica.size };
}

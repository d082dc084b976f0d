import { toRow } from '../../log/event.ts';
import { type Action, type Actor, isRefusal, pass, type Refusal, together } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { NewEvent, Ruleset } from '../../log/kind.ts';
import { Log } from '../../log/log.ts';
import type { Genre } from '../../oracle/decks/decks.ts';
import { emptyOracle, type OracleState, oracleKinds } from '../../oracle/events.ts';
import { chooseGenre } from '../../oracle/mix.ts';
import { Replica } from '../../replica/replica.ts';
import { takeNewSeat } from '../../table/seats.ts';
import { emptyTable, type TableState } from '../../table/state.ts';
import { makeTable, tableKinds } from '../../table/table.ts';
import type { Contents } from './record.ts';

function found<State extends TableState>(
  log: Log<State>,
  actor: Actor,
  action: Action<State>,
  clientId?: number,
): Refusal | Contents {
  const events = pass(log, actor, action);
  if (isRefusal(events)) return events;
  const replica = new Replica(clientId);
  // Each its own action, so that no undo of the seat can take the table with it.
  replica.add(events.map((event) => toRow({ ...event, action: event.id })));
  return { whole: replica.diff(), events: replica.size };
}

/** A new table's first events, with its founder seated. */
export function foundTable(
  id: Id,
  actor: Actor,
  name: string,
  game: string,
  founder: string,
  { genre = 'fantasy', clientId }: { genre?: Genre; clientId?: number } = {},
): Refusal | Contents {
  const initial = (): OracleState => ({ ...emptyTable(), ...emptyOracle() });
  const log = new Log<OracleState>(id, { initial, kinds: [...tableKinds, ...oracleKinds] });
  return found(
    log,
    actor,
    together<OracleState>(takeNewSeat(founder), makeTable(name, game), chooseGenre(genre)),
    clientId,
  );
}

/** What one table hands on to a fresh one. */
export interface Inheritance {
  from: { state: TableState; time: number };
  rules: Ruleset<TableState>;
  /** See table/snapshot/packing.ts. */
  carried: readonly NewEvent[];
}

/** The first events of a table that carries on from another. With no `founder`, it has no seat at all. */
export function foundHeir(
  id: Id,
  actor: Actor,
  name: string,
  { from, rules, carried }: Inheritance,
  founder?: string,
  clientId?: number,
): Refusal | Contents {
  const seating = founder === undefined ? [] : [takeNewSeat(founder)];
  // After all that they came from, in case the two tables are brought together.
  const inherit = (): NewEvent[] => carried.map((draft) => ({ ...draft, after: from.time }));
  return found(new Log(id, rules), actor, together(makeTable(name, from.state.game), inherit, ...seating), clientId);
}

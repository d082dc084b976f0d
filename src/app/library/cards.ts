import type { Id } from '../../log/ids.ts';
import type { Ruleset } from '../../log/kind.ts';
import { Log } from '../../log/log.ts';
import { Replica } from '../../replica/replica.ts';
import type { TableState } from '../../table/state.ts';
import { countedRows } from '../runtime/old-key.ts';
import { tables } from '../tables.ts';

/** Another table's log, for making a card of one of its characters. Starts no sync, and writes nothing. */
export async function readLog(table: Id, rules: Ruleset<TableState>): Promise<Log<TableState>> {
  const held = await tables.peek(table);
  const [replica, log] = [new Replica(), new Log(table, rules)];
  if (!held) return log;
  replica.apply((await held.contents()).whole, 'disk');
  log.add(countedRows(replica.rows(), held.record));
  return log;
}

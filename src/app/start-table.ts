import { isRefusal, type Refusal } from '../table/gate.ts';
import type { Id } from '../table/ids.ts';
import { newId, roll } from './random.ts';
import { foundTable } from './table/founding.ts';
import { tables } from './tables.ts';

/** Stores a new table, and gives its id. */
export async function startTable(name: string, game: string, founder: string): Promise<Refusal | Id> {
  const [id, device] = [newId(), newId()];
  const contents = foundTable(id, { seat: null, device, now: Date.now, newId, roll }, name, game, founder);
  if (isRefusal(contents)) return contents;
  await tables.add({ id, device, name: name.trim(), game }, contents);
  return id;
}

import { type Actor, isRefusal, type Refusal } from '../log/gate.ts';
import type { Id } from '../log/ids.ts';
import type { Genre } from '../oracle/decks/decks.ts';
import type { Pictures } from './pictures/pictures.ts';
import { newId, roll } from './random.ts';
import { foundHeir, foundTable, type Inheritance } from './runtime/founding.ts';
import type { Contents } from './runtime/record.ts';
import { tables } from './tables.ts';

type Founding = (id: Id, actor: Actor) => Refusal | Contents;

async function start(name: string, game: string, found: Founding): Promise<Refusal | Id> {
  const [id, device] = [newId(), newId()];
  const contents = found(id, { seat: null, device, now: Date.now, newId, roll });
  if (isRefusal(contents)) return contents;
  await tables.add({ id, device, name: name.trim(), game }, contents);
  return id;
}

/** Stores a new table, and gives its id. */
export const startTable = (name: string, game: string, founder: string, genre?: Genre): Promise<Refusal | Id> =>
  start(name, game, (id, actor) => foundTable(id, actor, name, game, founder, { genre }));

/** Stores a table that carries on from another, under a key of its own, and gives its id. */
export async function startHeir(
  name: string,
  inheritance: Inheritance,
  pictures: Pictures,
  founder?: string,
): Promise<Refusal | Id> {
  const { game } = inheritance.from.state;
  const made = await start(name, game, (id, actor) => foundHeir(id, actor, name, inheritance, founder));
  if (!isRefusal(made)) (await tables.open(made))?.pictures.copyFrom(pictures);
  return made;
}

import { isRefusal, pass, type Refusal, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { say } from '../../log/message.ts';
import { TableShared } from '../../oracle/events.ts';
import type { Hosts } from '../../sync/hosts.ts';
import { ownTopics, TopicAdded } from '../../table/care/topics.ts';
import { leadFor, nextSlot, originFor, type Plan, sendTables } from '../../table/convention/deal.ts';
import { OriginTold } from '../../table/convention/events.ts';
import type { GameRules } from '../../table/game.ts';
import { SnapshotArrived } from '../../table/snapshot/arrival.ts';
import { inheritCharacters, inheritWorld } from '../../table/snapshot/packing.ts';
import { foundHeir } from '../runtime/founding.ts';
import type { Registry } from '../runtime/registry.ts';
import type { TableRuntime } from '../runtime/runtime.ts';

export interface Setup {
  tables: Registry;
  world: TableRuntime;
  game: GameRules;
  /** Yjs picks its own. Only a seeded simulation should give this. */
  clientId?(): number;
}

export const notLoaded = (): Refusal => refuse('not-here', say('app.loading'));

/** Stores the tables, each under a key of its own, and then tells the world. All or none. */
export async function sendOut(
  { tables, world, game, clientId }: Setup,
  plans: readonly Plan[],
  { relays, stun }: Hosts,
): Promise<Refusal | Id[]> {
  const { log: from, actor } = world;
  if (!from) return notLoaded();
  const slot = nextSlot(from.state);
  const shared = [...inheritWorld(from.state, game), ...ownTopics(from).map((topic) => TopicAdded.create(topic))];
  const time = actor.now() + leadFor(from, slot, actor.now());
  const origin = OriginTold.create(originFor(from.state, slot));
  const founded = [];
  for (const { name, hand } of plans) {
    const [table, device] = [actor.newId(), actor.newId()];
    const carried = [...shared, ...inheritCharacters(from.state, game, hand), origin].map((event) => ({
      ...event,
      id: actor.newId(),
    }));
    const founder = { ...actor, device, seat: null };
    const contents = foundHeir(
      table,
      founder,
      name,
      { from: { state: from.state, time }, rules: game, carried },
      undefined,
      clientId?.(),
    );
    if (isRefusal(contents)) return contents;
    const copies = carried
      .slice(0, shared.length)
      .flatMap(({ type, id }) =>
        [SnapshotArrived, TableShared, TopicAdded].some((kind) => kind.type === type) ? id : [],
      );
    founded.push({ table, device, name: name.trim(), hand, copies, contents });
  }
  const action = sendTables(game, slot, founded);
  const verdict = pass(from, actor, action);
  if (isRefusal(verdict)) return verdict;

  const ids = founded.map(({ table }) => table);
  // The world stays above them in the list of tables.
  const known = { game: from.state.game, relays, stun, shared: true, opened: world.record.peek().opened - 1 };
  let isSent = false;
  try {
    for (const { table: id, device, name, contents } of founded)
      await tables.add({ ...known, id, device, name }, contents);
    const events = world.act(action);
    isSent = !isRefusal(events);
    return isRefusal(events) ? events : ids;
  } finally {
    if (!isSent) await Promise.allSettled(ids.map((id) => tables.remove(id)));
  }
}

import { isRefusal, pass, type Refusal, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { NewEvent } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { TableShared } from '../../oracle/events.ts';
import type { Hosts } from '../../sync/hosts.ts';
import { TopicAdded } from '../../table/care/topics.ts';
import { leadFor } from '../../table/convention/deal.ts';
import { DealTold, OriginTold } from '../../table/convention/events.ts';
import { type Plan, planTables } from '../../table/convention/plan.ts';
import type { Sent } from '../../table/convention/state.ts';
import { Supplies } from '../../table/convention/supplies.ts';
import type { GameRules } from '../../table/game.ts';
import { type Arrival, SnapshotArrived } from '../../table/snapshot/arrival.ts';
import { foundHeir } from '../runtime/founding.ts';
import type { Registry } from '../runtime/registry.ts';
import type { TableRecord, TableRuntime } from '../runtime/runtime.ts';
import { keyFor, ownBoard } from './keys.ts';

export interface Setup {
  tables: Registry;
  world: TableRuntime;
  game: GameRules;
  /** It only reads, as the hall display does beside the board. */
  isDisplay?: boolean;
  /** Yjs picks its own. Only a seeded simulation should give this. */
  clientId?(): number;
}

export const notLoaded = (): Refusal => refuse('not-here', say('app.loading'));

const isCopy = ({ type, body }: NewEvent): boolean =>
  type === SnapshotArrived.type
    ? (body as Arrival).pages.length > 0
    : [TableShared.type, TopicAdded.type].includes(type);

function withIds(events: readonly NewEvent[], newId: () => Id): { named: NewEvent[]; copies: Id[] } {
  const named = events.map((event) => ({ ...event, id: newId() }));
  return { named, copies: named.flatMap((event) => (isCopy(event) ? event.id : [])) };
}

/** What a board's device knows of a table before it has any of its events. */
export function recordFor(
  world: TableRuntime,
  { table, name, slot, board, hosts }: Pick<Sent, 'table' | 'name' | 'slot' | 'board' | 'hosts'>,
): Partial<TableRecord> & { id: Id } {
  const { opened, name: worldName } = world.record.peek();
  // The world stays above them in the list of tables.
  const labels = { name, opened: opened - 1, world: { id: world.id, name: worldName, slot, board } };
  return { id: table, ...hosts, shared: true, ...labels };
}

/** Stores the tables, each under a key of its own, and then tells the world. All or none, even through a crash. */
export async function sendOut(
  { tables, world, game, clientId }: Setup,
  plans: readonly Plan[],
  { relays, stun }: Hosts,
  onStored: () => void,
): Promise<Refusal | Id[]> {
  const { log: from, actor } = world;
  if (!from) return notLoaded();
  const { board, secret } = ownBoard(world);
  const setting = new Supplies(from, game).setting();
  const drafts = plans.map((plan) => {
    const { named, copies } = withIds(setting, actor.newId);
    const sent = { ...plan, name: plan.name.trim(), table: actor.newId(), copies, board, hosts: { relays, stun } };
    return { sent, named };
  });
  const action = planTables(drafts.map(({ sent }) => sent));
  const verdict = pass(from, actor, action);
  if (isRefusal(verdict)) return verdict;
  if (!(await world.isSaved())) throw new Error('The board’s key is not saved.');
  for (const { id, isHidden, world: of } of await tables.list(true))
    if (isHidden && of?.id === world.id && !from.state.convention.sent[id]) await tables.remove(id);

  const ids = drafts.map(({ sent }) => sent.table);
  const { state } = from;
  let isSent = false;
  try {
    for (const { sent, named } of drafts) {
      const { table, name, slot } = sent;
      const founder = { ...actor, device: actor.newId(), seat: null };
      const origin = OriginTold.create({ world: state.name, id: world.id, board, slot, earlier: [] });
      const time = actor.now() + leadFor(from, slot, actor.now());
      const inheritance = { from: { state, time }, rules: game, carried: [...named, origin] };
      const contents = foundHeir(table, founder, name, inheritance, undefined, clientId?.());
      if (isRefusal(contents)) return contents;
      const known = { key: keyFor(secret, table), device: founder.device, game: state.game, isHidden: true };
      await tables.add({ ...recordFor(world, sent), ...known }, contents);
      onStored();
    }
    const events = world.act(action);
    isSent = !isRefusal(events);
    return isRefusal(events) ? events : ids;
  } finally {
    if (!isSent) await Promise.allSettled(ids.map((id) => tables.remove(id)));
  }
}

/** Writes into a table what the world's log says that it was dealt. Any board may, and a second time doubles nothing. */
export function deliver(world: TableRuntime, supplies: Supplies, sent: Sent, table: TableRuntime): Refusal | undefined {
  if (!world.log || !table.log) return notLoaded();
  const { events, earlier } = supplies.deal(sent, table.log.state);
  const { named, copies } = withIds(events, table.actor.newId);
  const now = world.actor.now();
  const lead = leadFor(world.log, sent.slot, now);
  const told = DealTold.create({ deals: sent.deals.map(({ id }) => id), lead, earlier, copies });
  const written = table.act(() => [...named, told].map((event) => ({ ...event, after: now + lead })));
  return isRefusal(written) ? written : undefined;
}

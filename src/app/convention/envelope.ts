// A scenario on its way to a GM. It is stored and synced as a table is, under a key of its own that only the GM's card
// holds. It has one row and no events, and neither the table's log nor the world's has a word of it.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { type Id, idFromBytes } from '../../log/ids.ts';
import { Replica } from '../../replica/replica.ts';
import type { Hosts } from '../../sync/hosts.ts';
import type { Sent } from '../../table/convention/state.ts';
import { type Scenario, scenarioSchema } from '../../table/scenario/scenario.ts';
import { hashOf } from '../pictures/pictures.ts';
import type { Registry } from '../runtime/registry.ts';
import type { TableRuntime } from '../runtime/runtime.ts';
import { keyFor, secretOf } from './keys.ts';
import type { Setup } from './sending.ts';

const ROW = 'scenario 1';
/** In letters of JSON. A larger one goes without its pictures. */
const MOST_WITH_PICTURES = 1_000_000;

export const keepsPictures = (scenario: Scenario): boolean => JSON.stringify(scenario).length <= MOST_WITH_PICTURES;

/** Stores it for that table's relays, and gives its id. Null on a device that lacks the board's secret. */
export async function sealScenario({ tables, world }: Setup, sent: Sent, scenario: Scenario): Promise<Id | null> {
  const secret = secretOf(world, sent.board);
  if (!secret) return null;
  const isWhole = keepsPictures(scenario);
  const text = JSON.stringify(scenario, (key, value) => (key === 'picture' && !isWhole ? undefined : value));
  // Tables that have one scenario share its envelope.
  const id = idFromBytes(keyFor(secret, world.id, `envelope ${hashOf(utf8ToBytes(text))} ${sent.hosts?.relays}`));
  const replica = new Replica();
  replica.add([[ROW, JSON.parse(text)]]);
  const known = { id, key: keyFor(secret, id, 'envelope'), ...sent.hosts, shared: true, isHidden: true };
  await tables.add(known, { whole: replica.diff(), events: replica.size });
  return id;
}

async function open(tables: Registry, id: Id, key: Uint8Array, hosts?: Hosts): Promise<TableRuntime | null> {
  await tables.add({ id, key, ...hosts, shared: true, isHidden: true });
  const envelope = await tables.open(id);
  await envelope?.loaded;
  return envelope;
}

/** For a board, which posts it for as long as it is open. */
export async function openEnvelope(
  { tables, world }: Setup,
  { scenario, board, hosts }: Sent,
): Promise<TableRuntime | null> {
  const secret = secretOf(world, board);
  return secret && scenario
    ? open(tables, scenario.envelope, keyFor(secret, scenario.envelope, 'envelope'), hosts)
    : null;
}

/** For the GM's phone. It waits for as long as it takes, and the envelope is gone once `keep` has taken the scenario. */
export async function receiveScenario(
  tables: Registry,
  table: TableRuntime,
  { id, key }: { id: Id; key: Uint8Array },
  keep: (scenario: Scenario) => Promise<void>,
): Promise<void> {
  const held = (await tables.peek(id))?.record;
  const { relays, stun } = table.record.peek();
  const envelope = await open(tables, id, key, { relays: relays ?? [], stun: stun ?? [] });
  if (!envelope) return;
  const { replica } = envelope.engine;
  const written = await new Promise((resolve) => {
    const look = (): void => {
      const row = replica.rows().find(([name]) => name === ROW);
      if (row) resolve(row[1]);
    };
    replica.onRows(look);
    look();
  });
  await keep(v.parse(scenarioSchema, written));
  // An organiser who runs a table keeps the board's copy.
  if (!held) await tables.remove(id);
}

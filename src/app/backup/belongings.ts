// What a backup holds besides tables. Nothing else that is private may leave the phone, least of all the keys to sealed bids.

import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { tableSchema } from '../../oracle/events.ts';
import { scenarioSchema } from '../../table/scenario/scenario.ts';
import { secretSchema } from '../../table/stage/secret.ts';
import { keptSchema, myCharacters } from '../library/characters.ts';
import { keepTables, library, loadLibrary } from '../library/oracles.ts';
import { keepScenario, loadScenarios } from '../library/scenarios.ts';
import { restoreSecrets, storedSecrets } from '../library/secrets.ts';

const Oracle = v.object({ id: field.id, ...tableSchema.entries });

export interface Restored {
  added: number;
  /** This phone has another version of these, and keeps its own. */
  differing: string[];
  unreadable: number;
}

export type RestoredBelongings = Record<'characters' | 'oracles' | 'secrets' | 'scenarios', Restored>;

async function myOracles(): Promise<v.InferOutput<typeof Oracle>[]> {
  await loadLibrary();
  return library.peek() ?? [];
}

export async function packBelongings(): Promise<Partial<Record<keyof RestoredBelongings, unknown[]>>> {
  const [secrets, scenarios] = [await storedSecrets(), await loadScenarios()];
  return {
    characters: await myCharacters.all(),
    oracles: await myOracles(),
    ...(secrets.length > 0 && { secrets }),
    ...(scenarios.length > 0 && { scenarios }),
  };
}

async function restore<Thing extends { id: string } & ({ name: string } | { title: string } | { text: string })>(
  packed: unknown,
  schema: v.GenericSchema<unknown, Thing>,
  all: () => Promise<Thing[]>,
  keep: (things: Thing[]) => Promise<unknown>,
): Promise<Restored> {
  if (!Array.isArray(packed)) return { added: 0, differing: [], unreadable: packed === undefined ? 0 : 1 };
  const read = (items: unknown[]): Thing[] =>
    items.map((item) => v.safeParse(schema, item)).flatMap(({ success, output }) => (success ? [output] : []));
  const things = read(packed);
  const mine = await all();
  const held = new Set(mine.map(({ id }) => id));
  const same = new Set(read(mine).map((thing) => JSON.stringify(thing)));
  const fresh = things.filter(({ id }) => !held.has(id));
  await keep(fresh);
  const differing = things.filter((thing) => held.has(thing.id) && !same.has(JSON.stringify(thing)));
  return {
    added: fresh.length,
    differing: differing.map((thing) => ('name' in thing ? thing.name : 'title' in thing ? thing.title : thing.text)),
    unreadable: packed.length - things.length,
  };
}

/** Adds those that this phone lacks, and overwrites none. */
export const restoreBelongings = async (extras: Record<string, unknown>): Promise<RestoredBelongings> => ({
  characters: await restore(extras.characters, await keptSchema(), myCharacters.all, (characters) =>
    Promise.all(characters.map((character) => myCharacters.put(character.id, character))),
  ),
  oracles: await restore(extras.oracles, Oracle, myOracles, keepTables),
  secrets: await restore(extras.secrets, secretSchema, storedSecrets, restoreSecrets),
  scenarios: await restore(extras.scenarios, scenarioSchema, loadScenarios, async (scenarios) => {
    for (const scenario of scenarios.toReversed()) await keepScenario(scenario);
  }),
});

import type { Ruleset } from '../../log/kind.ts';
import type { Tip } from '../../log/preview.ts';
import type { Surroundings } from '../surroundings.ts';
import type { TableRecord } from './record.ts';

export interface Checkpoint<State> {
  rules: Ruleset<State>;
  tip: Tip<State>;
}

/** Null when the table must wait for its log. */
export async function loadCheckpoint<State>(
  { store, build, findRules, report }: Surroundings,
  { id, game }: TableRecord,
): Promise<Checkpoint<State> | null> {
  if (!game) return null;
  const [json, rules] = await Promise.all([store.readCheckpoint(id, build), findRules(game)]).catch((error) => {
    report(error);
    return [];
  });
  return json && rules ? { rules: rules as unknown as Ruleset<State>, tip: JSON.parse(json) } : null;
}

import { type Signal, signal } from '@preact/signals';
import type { Id } from '../../log/ids.ts';
import { shelf } from '../../storage/shelf.ts';
import type { Scenario } from '../../table/scenario/scenario.ts';

interface Kept {
  format: 1;
  changed: number;
  scenario: Scenario;
}

const kept = shelf<Kept>('scenarios');

/** This phone's own, the last changed first. It shows only what is on the disk, and is null until that is read. */
export const myScenarios: Signal<Scenario[] | null> = signal(null);

export async function loadScenarios(): Promise<Scenario[]> {
  const all = (await kept.all()).filter(({ format }) => format === 1).sort((a, b) => b.changed - a.changed);
  myScenarios.value = all.map(({ scenario }) => scenario);
  return myScenarios.peek() ?? [];
}

const others = async (id: Id): Promise<Scenario[]> =>
  (myScenarios.peek() ?? (await loadScenarios())).filter((other) => other.id !== id);

/** Adds it, or replaces the one that has its id. */
export async function keepScenario(scenario: Scenario): Promise<void> {
  await kept.put(scenario.id, { format: 1, changed: Date.now(), scenario });
  myScenarios.value = [scenario, ...(await others(scenario.id))];
}

export async function removeScenario(id: Id): Promise<void> {
  await kept.remove(id);
  myScenarios.value = await others(id);
}

import { type Signal, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { importFrom } from '../../app/release/arrival.ts';
import type { TableRuntime } from '../../app/table/runtime.ts';
import type { TableState } from '../../table/state.ts';
import type { Links } from '../../table/world/links.ts';
import type { World } from '../../table/world/world.ts';
import { useTable } from '../at-table/use-table.ts';

interface Kept {
  /** Gives the pages as they are now. Null until their code and the log have loaded. */
  update: Signal<(() => World) | null>;
  world?: World;
}

const kept = new WeakMap<TableRuntime, Kept>();

function useKept(): Kept {
  const { table, game } = useTable();
  const known = kept.get(table);
  if (known) return known;
  const held: Kept = { update: signal(null) };
  kept.set(table, held);
  const load = async (): Promise<void> => {
    const [{ World }, lore] = await Promise.all([import('../../table/world/world.ts'), game.lore(), table.whenLive()]);
    held.update.value = () => {
      const state = table.state.peek() as TableState;
      if (held.world?.state !== state) held.world = new World(state, table.log?.standing ?? [], lore);
      return held.world;
    };
  };
  importFrom('play', load).catch(console.error);
  return held;
}

/** The pages as they are now. Null for the moment that they take to load. */
export const useWorld = (): World | null => useKept().update.value?.() ?? null;

/** For links during play: the pages as they were when this was first shown, so that they add nothing to a tap. */
export function useLinks(): Links | undefined {
  const {
    world,
    update: { value: update },
  } = useKept();
  const [, setWorld] = useState(world);
  useEffect(() => {
    const timer = setTimeout(() => update && setWorld(update()), 100);
    return () => clearTimeout(timer);
  }, [update]);
  return world?.links;
}

import { type Signal, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { importFrom } from '../../app/release/download.ts';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import type { TableState } from '../../table/state.ts';
import type { Links } from '../../table/world/links.ts';
import type { World } from '../../table/world/world.ts';
import { useTable } from '../context/use-table.ts';

interface Kept {
  /** Gives the pages as they are now. Null until their code has loaded. */
  update: Signal<(() => World) | null>;
  world?: World;
}

const AHEAD_MS = 1_000;

const kept = new WeakMap<TableRuntime, Kept>();

function useKept(): Kept {
  const { table, game } = useTable();
  const known = kept.get(table);
  if (known) return known;
  const held: Kept = { update: signal(null) };
  kept.set(table, held);
  const load = async (): Promise<void> => {
    const [{ World }, lore] = await Promise.all([import('../../table/world/world.ts'), game.lore()]);
    let wasLive = false;
    held.update.value = () => {
      const [state, { log }] = [table.state.peek() as TableState, table];
      if (held.world?.state !== state || wasLive !== !!log) held.world = new World(state, log?.standing ?? [], lore);
      wasLive = !!log;
      return held.world;
    };
  };
  importFrom('play', load).catch(console.error);
  return held;
}

/** The pages as they are now. While a table is painted from its checkpoint, they have names but no story yet. */
export const useEarlyWorld = (): World | null => useKept().update.value?.() ?? null;

/** The first writing of the pages is several times slower than the next, so it is done while nobody waits for it. */
export function useWorldAhead(): void {
  const update = useKept().update.value;
  const isLive = !!useTable().table.log;
  useEffect(() => {
    const timer = setTimeout(() => isLive && update?.(), AHEAD_MS);
    return () => clearTimeout(timer);
  }, [update, isLive]);
}

/** Null until the pages are whole. */
export function useWorld(): World | null {
  const [{ table }, world] = [useTable(), useEarlyWorld()];
  return table.log ? world : null;
}

/** For links during play: the pages as they were when this was first shown, so that they add nothing to a tap. */
export function useLinks(): Links | undefined {
  const {
    world,
    update: { value: update },
  } = useKept();
  const isLive = !!useTable().table.log;
  const [, setWorld] = useState(world);
  useEffect(() => {
    const timer = setTimeout(() => update && setWorld(update()), 100);
    return () => clearTimeout(timer);
  }, [update, isLive]);
  return world?.links;
}

import { type Signal, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { importFrom } from '../../app/release/download.ts';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import type { TableState } from '../../table/state.ts';
import type { Links } from '../../table/world/links.ts';
import type { World } from '../../table/world/world.ts';
import { language } from '../../words/t.ts';
import { wording } from '../context/names.ts';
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
    const [{ World }, { pagesOf }] = await Promise.all([
      import('../../table/world/world.ts'),
      import('../../table/world/pages.ts'),
    ]);
    let spoken = '';
    held.update.value = () => {
      const state = table.state.peek() as TableState;
      if (held.world?.state !== state || spoken !== language.peek())
        held.world = new World(state, pagesOf(state, game.rules, wording));
      spoken = language.peek();
      return held.world;
    };
  };
  importFrom('play', load).catch(console.error);
  return held;
}

/** The pages as they are now. Null until their code has loaded. */
export const useWorld = (): World | null => useKept().update.value?.() ?? null;

/** The first writing of the pages is several times slower than the next, so it is done while nobody waits for it. */
export function useWorldAhead(): void {
  const update = useKept().update.value;
  const isLive = !!useTable().table.log;
  useEffect(() => {
    const timer = setTimeout(() => isLive && update?.(), AHEAD_MS);
    return () => clearTimeout(timer);
  }, [update, isLive]);
}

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

import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { loader } from '../../app/release/loader.ts';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import type { GameRules } from '../../table/game.ts';
import type { Links } from '../../table/world/links.ts';
import type { World } from '../../table/world/world.ts';
import { language } from '../../words/t.ts';
import { wording } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';

const code = loader(() => import('../../table/world/world.ts'));
const linking = loader(() => import('../../table/world/links.ts'), 'extras');
/** The latest that any screen has asked for. */
const kept = signal<{ table: TableRuntime; language: string; world: World } | null>(null);

function worldOf(table: TableRuntime, rules: GameRules): World | null {
  const [state, held, loaded] = [table.state.value, kept.peek(), code.value];
  if (!state || !loaded) return null;
  if (held?.world.state === state && held.language === language.value) return held.world;
  const world = new loaded.World(state, rules, wording);
  kept.value = { table, language: language.value, world };
  return world;
}

/** The pages as they are now. Null until their code has loaded. */
export function useWorld(): World | null {
  const { table, game } = useTable();
  return worldOf(table, game.rules);
}

export function useWorldSoon(ms: number, isWanted = true): void {
  const { table, game } = useTable();
  useEffect(() => {
    if (!isWanted) return;
    const prepare = async (): Promise<void> => {
      await code.get();
      const world = worldOf(table, game.rules);
      const { linksOf } = await linking.get();
      // In a task of its own.
      if (world) setTimeout(linksOf, 0, world);
    };
    const timer = setTimeout(prepare, ms);
    return () => clearTimeout(timer);
  }, [isWanted]);
}

/** Of the pages as they were when this was first shown, so that links add nothing to a tap. They come with the extras. */
export function useLinks(): Links | undefined {
  const { table } = useTable();
  useWorldSoon(100);
  return kept.value?.table === table ? linking.value?.linksOf(kept.value.world) : undefined;
}

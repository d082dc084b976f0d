import { useEffect, useState } from 'preact/hooks';
import { loader } from '../../app/release/loader.ts';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import type { GameRules } from '../../table/game.ts';
import type { Links } from '../../table/world/links.ts';
import type { World } from '../../table/world/world.ts';
import { language } from '../../words/t.ts';
import { wording } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';

const code = loader(() => import('../../table/world/world.ts'));
const kept = new WeakMap<TableRuntime, { language: string; world: World }>();

function worldOf(table: TableRuntime, rules: GameRules): World | null {
  const [state, held, loaded] = [table.state.value, kept.get(table), code.value];
  if (!state || !loaded) return null;
  if (held?.world.state === state && held.language === language.value) return held.world;
  const world = new loaded.World(state, rules, wording);
  kept.set(table, { language: language.value, world });
  return world;
}

/** The pages as they are now. Null until their code has loaded. */
export function useWorld(): World | null {
  const { table, game } = useTable();
  return worldOf(table, game.rules);
}

/** For links during play: the pages as they were `ms` after this was first shown, so that they add nothing to a tap. */
export function useLinks(ms = 100): Links | undefined {
  const { table, game } = useTable();
  const [, setWorld] = useState<World | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => code.get().then(() => setWorld(worldOf(table, game.rules))), ms);
    return () => clearTimeout(timer);
  }, []);
  return kept.get(table)?.world.links;
}

/** The first writing of the pages is several times slower than the next, so it is done while nobody waits for it. */
export const useWorldAhead = (): unknown => useLinks(1_000);

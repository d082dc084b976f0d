import { useEffect, useMemo, useState } from 'preact/hooks';
import { Convention } from '../../app/convention/convention.ts';
import { tables } from '../../app/tables.ts';
import { sentFrom } from '../../table/convention/deal.ts';
import { useKeepsakes } from '../card/use-keepsakes.ts';
import type { Keepsakes } from '../context/keepsakes.ts';
import { useTable } from '../context/use-table.ts';

export interface Organising {
  convention: Convention;
  keepsakes: Keepsakes;
}

/** Null until the world and its game's code have loaded. */
export function useConvention(): Organising | null {
  const { table: world, game, state } = useTable();
  const keepsakes = useKeepsakes(state.game);
  const organising = useMemo(
    () => keepsakes && { keepsakes, convention: new Convention({ tables, world, game: keepsakes, rules: game.rules }) },
    [keepsakes],
  );
  const isLive = world.log !== null;
  useEffect(
    () => void organising?.convention.follow().catch(console.error),
    [organising, isLive, sentFrom(state).length],
  );
  return isLive && organising ? organising : null;
}

/** Draws the component again this often, and gives how many times it has. */
export function useTicks(milliseconds: number): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((before) => before + 1), milliseconds);
    return () => clearInterval(timer);
  }, []);
  return ticks;
}

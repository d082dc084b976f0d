import { useEffect, useMemo, useState } from 'preact/hooks';
import { Convention } from '../../app/convention/convention.ts';
import { tables } from '../../app/tables.ts';
import { sentFrom } from '../../table/convention/deal.ts';
import { useTable } from '../context/use-table.ts';

export interface Organising {
  convention: Convention;
}

/** Null until the world has loaded. */
export function useConvention(): Organising | null {
  const { table: world, game, state } = useTable();
  const organising = useMemo(() => ({ convention: new Convention({ tables, world, game: game.rules }) }), [world]);
  const isLive = world.log !== null;
  useEffect(
    () => void organising.convention.follow().catch(console.error),
    [organising, isLive, sentFrom(state).length],
  );
  return isLive ? organising : null;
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

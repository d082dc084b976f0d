import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Convention } from '../../app/convention/convention.ts';
import { defaultHosts, type Hosts } from '../../app/joining/hosts.ts';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import { tables } from '../../app/tables.ts';
import type { Id } from '../../log/ids.ts';
import { sentFrom } from '../../table/convention/out.ts';
import { useTable } from '../context/use-table.ts';

export interface Organising {
  convention: Convention;
}

/** One for each world, however often its screens come and go, since it closes the tables that it has opened. */
const conventions = new WeakMap<TableRuntime, Convention>();

/** Null until the world has loaded. */
export function useConvention(isDisplay = false): Organising | null {
  const { table: world, game, state } = useTable();
  const convention = conventions.get(world) ?? new Convention({ tables, world, game: game.rules, isDisplay });
  conventions.set(world, convention);
  const isLive = world.log !== null;
  const keys = world.privateStore.section('board-key').all().length;
  useEffect(() => void convention.follow().catch(console.error), [convention, isLive, state.convention.sent, keys]);
  return isLive ? { convention } : null;
}

/** Keeps these tables open while the component is shown. */
export function useHeld(convention: Convention, ids: readonly Id[]): void {
  useLayoutEffect(() => {
    const release = convention.hold(ids);
    convention.follow().catch(console.error);
    return release;
  }, [ids.join()]);
}

/** Those of the latest table, of the world, or else the usual ones. They are named on the screen before any is contacted. */
export function useHosts(): [Hosts | null, (hosts: Hosts) => void] {
  const { table, state } = useTable();
  const { relays, stun } = table.record.value;
  const known = sentFrom(state).at(-1)?.hosts ?? (relays && { relays, stun: stun ?? [] });
  const [hosts, setHosts] = useState<Hosts | null>(known);
  useEffect(() => void (hosts || defaultHosts().then(setHosts)), []);
  return [hosts, setHosts];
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

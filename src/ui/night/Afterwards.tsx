import type { ComponentChildren, VNode } from 'preact';
import { allTies, thinned } from '../../table/story/ties.ts';
import { useTable } from '../context/use-table.ts';
import { Web } from '../ties/Web.tsx';
import { Cliffhanger } from './ThreeLines.tsx';
import './night.css';

/** The table display, between sessions. Of the game's own display, it keeps what stands aside. */
export function Afterwards({ children }: { children: ComponentChildren }): VNode {
  const { state, game } = useTable();
  return (
    <div class="display afterwards">
      <Cliffhanger />
      <Web web={thinned(allTies(state, game.rules))} />
      {children}
    </div>
  );
}

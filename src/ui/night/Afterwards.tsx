import type { ComponentChildren, VNode } from 'preact';
import { Web } from '../ties/Web.tsx';
import { Cliffhanger } from './ThreeLines.tsx';
import './night.css';

/** The table display, between sessions. Of the game's own display, it keeps what stands aside. */
export function Afterwards({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="display afterwards">
      <Cliffhanger />
      <Web />
      {children}
    </div>
  );
}

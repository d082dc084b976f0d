import type { ComponentChildren, VNode } from 'preact';
import type { Id } from '../../../log/ids.ts';
import { Face } from '../../faces/Face.tsx';

export function DockHead({ title, of, children }: { title: string; of?: Id; children?: ComponentChildren }): VNode {
  return (
    <div class="line dock-head">
      {of && <Face of={of} size="text" />}
      <h2 class="grow two-lines">{title}</h2>
      {children}
    </div>
  );
}

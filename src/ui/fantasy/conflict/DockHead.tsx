import type { ComponentChildren, VNode } from 'preact';

export function DockHead({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="line dock-head">
      <h2 class="grow two-lines">{title}</h2>
      {children}
    </div>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A dock's heading. It catches the focus when the control that had it went with the dock before. */
export function DockHead({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <div class="line dock-head">
      <h2 ref={heading} class="grow" tabIndex={-1} dir="auto">
        {title}
      </h2>
      {children}
    </div>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './Icon.tsx';

interface Props {
  title?: string;
  /** Beside the title: a button, or a few soft words. */
  aside?: ComponentChildren;
  tone?: 'brass' | 'danger';
  children?: ComponentChildren;
}

export function Card({ title, aside, tone, children }: Props): VNode {
  return (
    <section class={`card ${tone ?? ''}`} aria-label={title}>
      {title && (
        <div class="line">
          <h2 class="grow" dir="auto">
            {title}
          </h2>
          {aside}
        </div>
      )}
      {children}
    </section>
  );
}

/** An empty screen, which says what to do next. */
export function Empty({ title, icon, children }: Pick<Props, 'title' | 'children'> & { icon?: IconName }): VNode {
  return (
    <div class="empty">
      {icon && <Icon name={icon} />}
      <h2>{title}</h2>
      {children}
    </div>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { dirOf } from '../../words/t.ts';
import { Icon, type IconName } from './Icon.tsx';

interface Props {
  title?: string;
  /** Beside the title: a button, or a few soft words. */
  aside?: ComponentChildren;
  /** `framed` is for words to be read aloud. */
  tone?: 'brass' | 'danger' | 'framed';
  /** Sets the title as a small heading, where the card's contents should lead. */
  quiet?: boolean;
  children?: ComponentChildren;
}

export function Panel({ title, aside, tone, quiet, children }: Props): VNode {
  return (
    <section class={`card ${tone ?? ''}`} aria-label={title}>
      {title && (
        <div class="line">
          <h2 class={quiet ? 'grow eyebrow' : 'grow'} dir={dirOf(title)}>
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

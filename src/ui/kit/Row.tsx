import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './Icon.tsx';
import { inOrder } from './in-order.ts';

export function Rows({ label, children }: { label?: string; children?: ComponentChildren }): VNode {
  return (
    <ul class="rows" aria-label={label}>
      {children}
    </ul>
  );
}

interface Props {
  title: ComponentChildren;
  detail?: ComponentChildren;
  /** Makes the text a button. */
  onClick?: () => unknown;
  icon?: IconName;
  /** A <Face>, which also sets the title as a name. */
  face?: ComponentChildren;
  faded?: boolean;
  /** Controls at the row's end. */
  children?: ComponentChildren;
}

export function Row({ title, detail, onClick, icon, face, faded, children }: Props): VNode {
  const text = (
    <span class="grow">
      <span class={face ? 'row-name' : undefined} dir="auto" {...inOrder(title)} />
      {detail && ' '}
      {detail && <span class="soft" {...inOrder(detail)} />}
    </span>
  );
  return (
    <li class={faded ? 'row faded' : 'row'}>
      {onClick ? (
        <button type="button" class="row-main" onClick={onClick}>
          {icon && <Icon name={icon} />}
          {face}
          {text}
          {!children && <Icon name="next" />}
        </button>
      ) : (
        <div class="row-main">
          {face}
          {text}
        </div>
      )}
      {children}
    </li>
  );
}

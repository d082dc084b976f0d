import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './Icon.tsx';
import { toast } from './toast.tsx';

interface Props {
  children?: ComponentChildren;
  onClick?: () => unknown;
  look?: 'primary' | 'brass' | 'quiet' | 'danger';
  small?: boolean;
  submit?: boolean;
  icon?: IconName;
  /** What a screen reader says, where the visible text is not enough. */
  label?: string;
  /** Why it cannot be used now. It stays visible, and a tap says why. */
  barred?: string | null | false;
  /** It is tapped in quick runs, so a second tap is no slip. */
  repeats?: boolean;
  class?: string;
}

export function Button({ children, onClick, look, small, submit, icon, label, barred, ...rest }: Props): VNode {
  return (
    <button
      type={submit && !barred ? 'submit' : 'button'}
      class={['button', look, small && 'small', rest.class].filter(Boolean).join(' ')}
      aria-label={label}
      aria-disabled={barred ? true : undefined}
      data-repeats={rest.repeats || undefined}
      onClick={() => (barred ? toast(barred) : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

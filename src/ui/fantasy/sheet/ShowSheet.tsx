import type { ComponentChildren, VNode } from 'preact';
import { harmOf } from '../../../games/fantasy/harm.ts';
import { harmBars } from '../../../games/fantasy/rules/claiming.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { ShownSheet } from '../../character/LargeSheet.tsx';
import { useFantasy } from '../use-fantasy.ts';

/** The large sheet, with this session's harm. */
export function ShowSheet({ of, onClose, children }: { of: Id; onClose(): void; children?: ComponentChildren }): VNode {
  const { state, session } = useFantasy();
  const harm = harmOf(state, session?.id, of);
  const isLocked = (trait: Id): boolean =>
    !!state.characters[of]?.traits.some(({ id, value }) => id === trait && harmBars(value.value, harm));
  return (
    <ShownSheet of={of} standingOf={(trait) => ({ barred: isLocked(trait) && t('Locked by harm') })} onClose={onClose}>
      {harm > 0 && <p class="voice problem">{t('harm {harm}', { harm })}</p>}
      {children}
    </ShownSheet>
  );
}

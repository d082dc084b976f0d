import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../../words/t.ts';
import { Toggle } from '../../kit/choices.tsx';
import { preference } from '../../kit/remembered.ts';

/** Some people would rather not know, so each phone chooses. */
export const oddsWanted: Signal<boolean> = preference('odds', false);

export function OddsToggle(): VNode {
  const change = (wanted: boolean): void => {
    oddsWanted.value = wanted;
  };
  return (
    <Toggle
      label={t('Show the odds')}
      detail={t('Beside each claim, on this phone only')}
      checked={oddsWanted.value}
      onChange={change}
    />
  );
}

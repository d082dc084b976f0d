import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { Toggle } from '../kit/choices.tsx';

export function HallChoice(props: { checked: boolean; onChange(isShown: boolean): unknown }): VNode {
  return (
    <Toggle
      label={t('Show us on the hall display')}
      detail={t('The room then sees this table’s characters, bargains and facts')}
      {...props}
    />
  );
}

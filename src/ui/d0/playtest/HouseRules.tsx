import type { VNode } from 'preact';
import { t } from '../../../words/t.ts';
import { useTable } from '../../context/use-table.ts';
import { Button } from '../../kit/Button.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { WrittenRules } from '../../playtest/WrittenRules.tsx';

export function HouseRules(): VNode {
  const { open } = useTable();
  return (
    <Screen title={t('House rules')} back>
      <WrittenRules example={t('Nobody bids more than three traits at once.')} />
      <Button icon="options" onClick={() => open('options')}>
        {t('The refresh model and its numbers')}
      </Button>
    </Screen>
  );
}

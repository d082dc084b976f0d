import type { VNode } from 'preact';
import { useTable } from '../../at-table/use-table.ts';
import { Button } from '../../kit/Button.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { WrittenRules } from '../../playtest/WrittenRules.tsx';

export function HouseRules(): VNode {
  const { open } = useTable();
  return (
    <Screen title="House rules" back>
      <WrittenRules example="Nobody bids more than three traits at once." />
      <Button icon="options" onClick={() => open('options')}>
        The refresh model and its numbers
      </Button>
    </Screen>
  );
}

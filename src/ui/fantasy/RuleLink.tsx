import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { useTable } from '../at-table/use-table.ts';
import { Button } from '../kit/Button.tsx';

/** A rule, one tap from where it applies. */
export function RuleLink({ topic }: { topic: string }): VNode {
  const { open } = useTable();
  return (
    <Button
      small
      look="quiet"
      icon="help"
      label={t('Rules: {topic}', { topic })}
      onClick={() => open(`rules/${topic}`)}
    />
  );
}

import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';

const LABELS = {
  characters: () => t('Rules: characters'),
  session: () => t('Rules: session'),
  claims: () => t('Rules: claims'),
  harm: () => t('Rules: harm'),
  list: () => t('Rules: list'),
};

/** A rule, one tap from where it applies. */
export function RuleLink({ topic }: { topic: keyof typeof LABELS }): VNode {
  const { open } = useTable();
  return <Button small look="quiet" icon="help" label={LABELS[topic]()} onClick={() => open(`rules/${topic}`)} />;
}

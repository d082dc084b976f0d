import type { VNode } from 'preact';
import { Button } from '../kit/Button.tsx';
import { useTable } from '../shell/context.ts';

/** A rule, one tap from where it applies. */
export function RuleLink({ topic }: { topic: string }): VNode {
  const { open } = useTable();
  return <Button small look="quiet" icon="help" label={`Rules: ${topic}`} onClick={() => open(`rules/${topic}`)} />;
}

import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import './step-tabs.css';

interface Props<Name> {
  steps: readonly (readonly [name: Name, title: string])[];
  current: Name;
  onPick(name: Name): unknown;
}

/** Where one is among a few steps, any of which a tap opens. */
export function StepTabs<Name extends string>({ steps, current, onPick }: Props<Name>): VNode {
  return (
    <nav class="steps" aria-label={t('Steps')} style={{ '--steps': steps.length }}>
      {steps.map(([name, title]) => (
        <button
          key={name}
          type="button"
          aria-current={name === current ? 'step' : undefined}
          onClick={() => onPick(name)}
        >
          {title}
        </button>
      ))}
    </nav>
  );
}

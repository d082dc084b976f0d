import type { ComponentChildren, VNode } from 'preact';
import { STEPS, type Step } from '../../../games/fantasy/opening/steps.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { useTable } from '../../at-table/use-table.ts';
import { Button } from '../../kit/Button.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { toast } from '../../kit/toast.tsx';
import { RuleLink } from '../RuleLink.tsx';
import './opening.css';

const WORDS: Record<Step, { short: string; title: string }> = {
  people: { short: 'Who', title: 'Who is here?' },
  draw: { short: 'Draw', title: 'The oracle' },
  list: { short: 'List', title: 'Who returns?' },
  characters: { short: 'Cast', title: 'Characters' },
  situation: { short: 'Story', title: 'The situation' },
};

interface Props {
  step: Step;
  /** What to do here, in a sentence or two. */
  lead: string;
  dock: ComponentChildren;
  children?: ComponentChildren;
}

export function StepScreen({ step, lead, dock, children }: Props): VNode {
  const { session, open } = useTable();
  const show = (other: Step): void =>
    session ? open(`opening/${other}`, 'replace') : toast('Start the session first.');
  return (
    <Screen title={WORDS[step].title} subtitle={session && `Opening session ${session.number}`} back dock={dock}>
      <nav class="steps" aria-label="Steps">
        {STEPS.map((other) => (
          <button
            key={other}
            type="button"
            aria-current={other === step ? 'step' : undefined}
            onClick={() => show(other)}
          >
            {WORDS[other].short}
          </button>
        ))}
      </nav>
      <div class="line">
        <p class="grow">{lead}</p>
        <RuleLink topic={step === 'characters' ? 'characters' : 'session'} />
      </div>
      {children}
    </Screen>
  );
}

/** Goes on from a step. An empty List is not worth a stop. */
export function Onward({ from, skipping }: { from: Step; skipping?: boolean }): VNode {
  const { state, open } = useTable<FantasyState>();
  const next = STEPS.slice(STEPS.indexOf(from) + 1).find((step) => step !== 'list' || state.list.length > 0);
  return (
    <Button look={skipping ? undefined : 'primary'} onClick={() => open(`opening/${next}`, 'replace')}>
      {skipping ? 'Skip' : 'Next'}
    </Button>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { STEPS, type Step } from '../../../games/fantasy/opening/steps.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { t } from '../../../words/t.ts';
import { useTable } from '../../context/use-table.ts';
import { Button } from '../../kit/Button.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { StepTabs } from '../../kit/StepTabs.tsx';
import { toast } from '../../kit/toast.tsx';
import { RuleLink } from '../RuleLink.tsx';
import './opening.css';

/** A step's title holds the word on its tab. */
const WORDS: Record<Step, () => { short: string; title: string }> = {
  people: () => ({ short: t('Who', { context: 'is here' }), title: t('Who is here?') }),
  draw: () => ({ short: t('Draw', { context: 'the draw' }), title: t('The draw') }),
  list: () => ({ short: t('List'), title: t('Back from the List') }),
  characters: () => ({ short: t('Cast'), title: t('The cast') }),
  situation: () => ({ short: t('Story'), title: t('The story opens') }),
};

interface Props {
  step: Step;
  /** What to do here, in a sentence or two. */
  lead: string;
  dock?: ComponentChildren;
  children?: ComponentChildren;
}

export function StepScreen({ step, lead, dock, children }: Props): VNode {
  const { session, open } = useTable();
  const show = (other: Step): void =>
    session || other === 'people' ? open(`opening/${other}`, 'replace') : toast(t('Start the session first.'));
  return (
    <Screen
      title={WORDS[step]().title}
      subtitle={session && t('Session {number}', { number: session.number })}
      back
      dock={dock}
    >
      <StepTabs steps={STEPS.map((other) => [other, WORDS[other]().short])} current={step} onPick={show} />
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
      {skipping ? t('Skip') : t('Next')}
    </Button>
  );
}

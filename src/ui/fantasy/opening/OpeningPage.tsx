import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import { STEPS, type Step, stepDue } from '../../../games/fantasy/opening/steps.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { hostOf } from '../../../table/sessions.ts';
import type { Session } from '../../../table/state.ts';
import { useTable } from '../../context/use-table.ts';
import { useSuggestions } from '../../names/use-suggestions.ts';
import { CharactersStep } from './CharactersStep.tsx';
import { Awaiting, DrawStep } from './DrawStep.tsx';
import { ListStep } from './ListStep.tsx';
import { FirstStep, PeopleStep } from './PeopleStep.tsx';
import { SituationStep } from './SituationStep.tsx';

const SCREENS: Record<Step, ComponentType<{ session: Session }>> = {
  people: PeopleStep,
  draw: DrawStep,
  list: ListStep,
  characters: CharactersStep,
  situation: SituationStep,
};

/** "opening/<step>". With no step named, it goes to the one that the table has reached, and stays there. */
export function OpeningPage({ args: [named] }: { args: string[] }): VNode {
  const { state, seat, session, open } = useTable<FantasyState>();
  const step = session && (STEPS.find((one) => one === named) ?? stepDue(state, session.id));
  // So that they are there by the first pick.
  useSuggestions(openingOf(state, session?.id).drawn);
  useLayoutEffect(() => {
    if (step && step !== named) open(`opening/${step}`, 'replace');
  }, [step, named]);
  if (!session || !step) return named === 'draw' && seat !== hostOf(state) ? <Awaiting /> : <FirstStep />;
  const Shown = SCREENS[step];
  return <Shown key={session.id} session={session} />;
}

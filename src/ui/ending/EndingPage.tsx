import type { VNode } from 'preact';
import { beginEnding, finishEnding } from '../../table/ending/ending.ts';
import type { Session } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import type { EndingStep } from '../context/ending.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Empty } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { StepTabs } from '../kit/StepTabs.tsx';
import { useStageStory } from '../story/use-stage-story.ts';
import { CloseSession, NoSuchSession } from './CloseSession.tsx';
import { stepsOf } from './steps.ts';
import './ending.css';

/** "ending/<session>" offers the ending, and "ending/<session>/<step>" is a step of it: the first, if there is no such. */
export function EndingPage({ args: [id = '', named, ...args] }: { args: string[] }): VNode | null {
  const { state, game, seat, act, open } = useTable();
  const own = game.ending.value;
  const story = useStageStory(id);
  const session = state.sessions[id];
  if (!session) return <NoSuchSession />;
  if (!own) return null;
  if (!named && !session.ended) return <Threshold session={session} />;

  const steps = stepsOf(own, state, session, seat);
  const step = steps.find(({ name }) => name === named) ?? (steps[0] as EndingStep);
  const next = steps[steps.indexOf(step) + 1];
  const show = (name: string): void => open(`ending/${id}/${name}`, 'replace');
  const finish = async (): Promise<unknown> =>
    (await act(finishEnding(id, seat ?? ''))) && open(`recap/${id}`, 'replace');
  const dock = (
    <div class="pair">
      {next && <Button onClick={finish}>{t('Skip the rest')}</Button>}
      <Button look="primary" onClick={next ? () => show(next.name) : finish}>
        {next ? t('Next') : t('Read the recap')}
      </Button>
    </div>
  );
  return (
    <Screen title={step.title} subtitle={t('Ending session {number}', { number: session.number })} back dock={dock}>
      <StepTabs steps={steps.map(({ name, title }) => [name, title])} current={step.name} onPick={show} />
      <p>{step.lead}</p>
      <step.Body key={step.name} session={session} story={story} args={args} />
    </Screen>
  );
}

/** Nothing is written until one of the two ways is picked. */
function Threshold({ session }: { session: Session }): VNode {
  const { act, open } = useTable();
  const begin = async (): Promise<unknown> =>
    (await act(beginEnding(session.id))) && open(`ending/${session.id}/first`, 'replace');
  const dock = (
    <>
      <CloseSession session={session}>{t('Skip it all, and end now')}</CloseSession>
      <Button look="primary" onClick={begin}>
        {t('Begin the ending')}
      </Button>
    </>
  );
  return (
    <Screen title={t('End session {number}', { number: session.number })} back dock={dock}>
      <Empty icon="book" title={t('Bring the story home')}>
        <p>
          {t(
            'Everyone gets a few short steps on their own phone: an epilogue, one fact for the world, and who is due back. Any of them can be skipped. Then the evening is told back to you.',
          )}
        </p>
      </Empty>
    </Screen>
  );
}

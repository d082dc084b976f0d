import type { VNode } from 'preact';
import { awaitsAnswer, hasUnspent } from '../../../games/fantasy/cast.ts';
import { dueBack } from '../../../games/fantasy/list/due.ts';
import { conflictsIn, type FantasyState } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { isGms } from '../../../table/character/holders.ts';
import { t } from '../../../words/t.ts';
import type { GameEnding, StepProps } from '../../context/ending.ts';
import { nameOf, playerOf } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { Empty, Panel } from '../../kit/Panel.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { questionsStep } from '../../playtest/questions-step.ts';
import { changeOf } from '../../story/sentences.ts';
import { useStageStory } from '../../story/use-stage-story.ts';
import { Unfinished } from '../conflict/Unfinished.tsx';
import { Traits } from '../sheet/Traits.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { Farewell } from './Farewell.tsx';

function Changes({ session, character }: { session: Id; character: Id }): VNode | null {
  const { state } = useFantasy();
  const { moments } = useStageStory(session);
  const sheet = state.characters[character];
  if (!sheet) return null;
  const changes = moments.filter(({ kind, of, who }) => kind === 'trait' && of && who[0] === character);
  return (
    <>
      <h3 class="eyebrow">{t('Changed by play')}</h3>
      <p class="soft">
        {changes.map((change) => `${changeOf(change)}. `)}{' '}
        {t('Tap any trait that is no longer true, or add one that is.')}
      </p>
      <Traits sheet={sheet} />
    </>
  );
}

function DueBack({ session }: StepProps): VNode {
  const { state, seat } = useFantasy();
  const due = dueBack(state, session.id).flatMap((at) => state.list[at] ?? []);
  if (due.length === 0)
    return (
      <Empty icon="scroll" title={t('Nobody is due back')}>
        <p>{t('Next time everyone starts afresh, in the world that you have left them.')}</p>
      </Empty>
    );
  return (
    <Panel title={t('Due back, if the same people come')} tone="brass" quiet>
      <Rows>
        {due.map(({ id, character }) => (
          <Row
            key={id}
            face={<Face of={character} />}
            title={nameOf(state, character)}
            detail={state.characters[character]?.seat === seat ? t('You') : playerOf(state, character)}
          />
        ))}
      </Rows>
    </Panel>
  );
}

export const ending: GameEnding<FantasyState> = {
  Changes,
  steps: [
    {
      name: 'unfinished',
      place: 10,
      get title() {
        return t('Unfinished');
      },
      get lead() {
        return t('Settle these while everyone is still here, or leave them as they are.');
      },
      Body: () => <Unfinished />,
      applies: (state, { id, ended }) =>
        !ended && conflictsIn(state, id).some((one) => !one.outcome || awaitsAnswer(one) || hasUnspent(one)),
    },
    questionsStep(lazy(async () => (await import('../playtest/Playtest.tsx')).Questions, 'extras')),
    {
      name: 'farewell',
      place: 50,
      get title() {
        return t('Farewell');
      },
      get lead() {
        return t(
          'Coming back? Keep your character. If not, let someone else adopt them, with their places on the List.',
        );
      },
      Body: Farewell,
      applies: (state, session) => Object.keys(state.characters).some((id) => !isGms(state, session.id, id)),
    },
    {
      name: 'due',
      place: 60,
      get title() {
        return t('Next time');
      },
      get lead() {
        return t('Losing earns a character a future. The List brings them back, from the top.');
      },
      Body: DueBack,
    },
  ],
};

import type { VNode } from 'preact';
import { openConflict } from '../../../games/fantasy/conflict/members.ts';
import type { Member } from '../../../games/fantasy/conflict/state.ts';
import { callFor, isUnderWay } from '../../../games/fantasy/opening/steps.ts';
import type { Session } from '../../../table/state.ts';
import { t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { Stage } from '../../stage/Stage.tsx';
import { SameConflict } from '../conflict/SameConflict.tsx';
import { Unfinished } from '../conflict/Unfinished.tsx';
import { byHand } from '../conflict/way.ts';
import { OpeningCard } from '../opening/OpeningCard.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { lineUp } from '../words/conflict.ts';
import { useStage } from './use-stage.tsx';

export function FantasyStage({ session }: { session: Session }): VNode {
  const { state, seat, act, open } = useFantasy();
  const isOpening = !isUnderWay(state, session.id) || callFor(state, session.id, seat) !== null;
  const story = <OpeningCard session={session} />;
  const start = (members: Member[]): VNode => {
    const go = async (isByHand: boolean): Promise<void> => {
      const [opened] = (await act(openConflict(session.id, members))) ?? [];
      if (opened) byHand.value = isByHand ? opened.id : null;
    };
    return (
      <>
        <p class="lead" role="status">
          {members.every(({ side }) => side === members[0]?.side)
            ? t('{names} against whom?', { names: lineUp(state, { members }) })
            : lineUp(state, { members })}
        </p>
        <div class="pair">
          <Button onClick={() => go(true)}>{t('Just the result')}</Button>
          <Button look="primary" onClick={() => go(false)}>
            {t('Claim dice')}
          </Button>
        </div>
      </>
    );
  };
  return (
    <Stage
      model={useStage(session)}
      title={t('Session {number}', { number: session.number })}
      sided
      start={start}
      begin={
        <Button look={isOpening ? undefined : 'primary'} onClick={() => open('new-conflict')}>
          {t('New conflict')}
        </Button>
      }
      before={
        <>
          <SameConflict />
          <Unfinished />
          {isOpening && story}
        </>
      }
    >
      {!isOpening && story}
    </Stage>
  );
}

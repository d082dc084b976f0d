import type { VNode } from 'preact';
import { callFor, isUnderWay } from '../../../games/fantasy/opening/steps.ts';
import type { Session } from '../../../table/state.ts';
import { t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { Stage } from '../../stage/Stage.tsx';
import { SameConflict } from '../conflict/SameConflict.tsx';
import { Unfinished } from '../conflict/Unfinished.tsx';
import { OpeningCard } from '../opening/OpeningCard.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { useStage } from './use-stage.tsx';

export function FantasyStage({ session }: { session: Session }): VNode {
  const { state, seat, open } = useFantasy();
  const isOpening = !isUnderWay(state, session.id) || callFor(state, session.id, seat) !== null;
  const story = <OpeningCard session={session} />;
  return (
    <Stage
      model={useStage(session)}
      title={t('Session {number}', { number: session.number })}
      onTap={(character) => open(`new-conflict/${character}`)}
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

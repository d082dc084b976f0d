import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { frameOf } from '../../../games/d0/clock.ts';
import { endFrames } from '../../../games/d0/frames.ts';
import { openAmong } from '../../../games/d0/on-stage.ts';
import type { Id } from '../../../log/ids.ts';
import { isAtRest } from '../../../table/ending/recap.ts';
import { isContest, isTold } from '../../../table/story/moment.ts';
import { listed, t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Previously } from '../../ending/Previously.tsx';
import { Button } from '../../kit/Button.tsx';
import { BetweenSessions } from '../../night/BetweenSessions.tsx';
import { Cast } from '../../stage/Cast.tsx';
import { SoFar } from '../../stage/SoFar.tsx';
import { Stage } from '../../stage/Stage.tsx';
import { useScenePeople } from '../../stage/use-scene.ts';
import { Between } from '../play/Between.tsx';
import { frameEndedText, frameText } from '../play/verdict.ts';
import { picked, useD0 } from '../use-d0.ts';
import { useStage } from './use-stage.tsx';

interface Props {
  actions: ComponentChildren;
  /** The bidders of this phone; a tap on one unfolds their traits. */
  hand: ComponentChildren;
  children: ComponentChildren;
}

export function D0Stage({ actions, hand, children }: Props): VNode {
  const { state, session, clock, runs, isMine, act, open } = useD0();
  const frame = frameOf(state, clock);
  const start = (members: { character: Id }[]): VNode => {
    const bidders = members.map(({ character }) => character);
    const openIt = (): unknown => {
      // The traits at hand must not be those of someone who was left out.
      if (runs && !bidders.includes(picked.value ?? ''))
        picked.value = bidders.flatMap((id) => state.characters[id] ?? []).find(isMine)?.id ?? null;
      return act(openAmong(bidders));
    };
    return (
      <>
        <p class="lead" role="status">
          {listed(bidders.map((id) => nameOf(state, id)))}
        </p>
        <Button look="primary" onClick={openIt}>
          {t('Open the auction')}
        </Button>
      </>
    );
  };
  const begin = runs && <Button onClick={() => act(endFrames(), frameEndedText(frame))}>{t('End frame')}</Button>;
  const model = useStage(clock);
  const isOpening =
    session && frame === 1 && !state.moments[clock]?.some((moment) => isTold(moment) || isContest(moment));
  const [playsOn, setPlaysOn] = useState(false);
  if (!session && !playsOn && isAtRest(state, clock))
    return <BetweenSessions other={<Button onClick={() => setPlaysOn(true)}>{t('To the stage')}</Button>} />;
  return (
    <Stage
      model={model}
      title={t('Play')}
      subtitle={frameText(frame)}
      actions={actions}
      begin={begin}
      start={start}
      hand={hand}
      before={
        <>
          {children}
          {isOpening && <Previously />}
        </>
      }
    >
      {hand && runs && <Between />}
      {!session && (
        <Button icon="scroll" onClick={() => open('prepare')}>
          {t('Prepare a session')}
        </Button>
      )}
    </Stage>
  );
}

/** The stage in brief, over the traits. */
export function Glance(): VNode {
  const model = useStage(useD0().clock);
  return (
    <>
      <Cast label={t('On stage')} rows={useScenePeople(model).here} />
      <SoFar model={model} />
    </>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { frameOf } from '../../../games/d0/clock.ts';
import { endFrames } from '../../../games/d0/frames.ts';
import { openAmong } from '../../../games/d0/on-stage.ts';
import type { Id } from '../../../log/ids.ts';
import { beatsOn } from '../../../table/stage/beats.ts';
import { listed, t } from '../../../words/t.ts';
import { Previously } from '../../ending/Previously.tsx';
import { Button } from '../../kit/Button.tsx';
import { Cast } from '../../stage/Cast.tsx';
import { SoFar } from '../../stage/SoFar.tsx';
import { Stage } from '../../stage/Stage.tsx';
import { nameOf } from '../names.ts';
import { Between } from '../play/Between.tsx';
import { useD0 } from '../use-d0.ts';
import { useTroupe } from './use-troupe.tsx';

interface Props {
  actions: ComponentChildren;
  /** The bidders of this phone; a tap on one unfolds their traits. */
  hand: ComponentChildren;
  children: ComponentChildren;
}

export function D0Stage({ actions, hand, children }: Props): VNode {
  const { state, session, clock, runs, act } = useD0();
  const frame = frameOf(state, clock);
  const start = (members: { character: Id }[]): VNode => {
    const bidders = members.map(({ character }) => character);
    return (
      <>
        <p class="lead" role="status">
          {listed(bidders.map((id) => nameOf(state, id)))}
        </p>
        <Button look="primary" onClick={() => act(openAmong(bidders))}>
          {t('Open the auction')}
        </Button>
      </>
    );
  };
  const begin = runs && (
    <Button onClick={() => act(endFrames(), t('Frame {frame} has ended.', { frame }))}>{t('End frame')}</Button>
  );
  const troupe = useTroupe(clock);
  const isOpening = session && frame === 1 && troupe.conflicts.length + beatsOn(state, clock).length === 0;
  return (
    <Stage
      troupe={troupe}
      title={t('Frame {frame}', { frame })}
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
    </Stage>
  );
}

/** The stage in brief, over the traits. */
export function Glance(): VNode {
  const troupe = useTroupe(useD0().clock);
  return (
    <>
      <Cast label={t('On stage')} figures={troupe.figures} />
      <SoFar troupe={troupe} />
    </>
  );
}

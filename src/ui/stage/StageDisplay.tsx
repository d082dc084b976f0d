import type { ComponentChildren, VNode } from 'preact';
import { endingOf } from '../../table/ending/ending.ts';
import { scenesOn } from '../../table/stage/beats.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Panel } from '../kit/Panel.tsx';
import { Cast } from './Cast.tsx';
import { SoFar, Twist } from './SoFar.tsx';
import type { Troupe } from './troupe.ts';
import { Wings } from './Wings.tsx';

interface Props {
  troupe: Troupe;
  /** Until a scene is named. */
  title: string;
  /** How the story opened. */
  children?: ComponentChildren;
}

/** The stage, for a screen in the middle of the table. */
export function StageDisplay({ troupe, title, children }: Props): VNode {
  const { state } = useTable();
  const scene = scenesOn(state, troupe.stage).at(-1);
  return (
    <div class="stage-display">
      <h2 dir="auto">{scene?.text ?? title}</h2>
      <Cast label={t('On stage')} figures={troupe.figures} />
      <div class="stack">
        {endingOf(state, troupe.stage).begun && (
          <Panel title={t('The story is ending')} tone="brass">
            <p>{t('Each of you writes a part of it, on your own phone.')}</p>
          </Panel>
        )}
        <Twist troupe={troupe} />
        {children}
        <SoFar troupe={troupe} still />
        <Wings troupe={troupe} still />
      </div>
    </div>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { endingOf } from '../../table/ending/ending.ts';
import { scenesOn } from '../../table/story/moment.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Panel } from '../kit/Panel.tsx';
import { Cast } from './Cast.tsx';
import type { StageModel } from './model.ts';
import { SoFar, Twist } from './SoFar.tsx';
import { Wings } from './Wings.tsx';

interface Props {
  model: StageModel;
  /** Until a scene is named. */
  title: string;
  /** How the story opened. */
  children?: ComponentChildren;
}

/** The stage, for a screen in the middle of the table. */
export function StageDisplay({ model, title, children }: Props): VNode {
  const { state } = useTable();
  const scene = scenesOn(state, model.stage).at(-1);
  return (
    <div class="stage-display">
      <h2 dir="auto">{scene?.words ?? title}</h2>
      <Cast label={t('On stage')} rows={model.rows} />
      <div class="stack">
        {endingOf(state, model.stage).begun && (
          <Panel title={t('The story is ending')} tone="brass">
            <p>{t('Each of you writes a part of it, on your own phone.')}</p>
          </Panel>
        )}
        <Twist model={model} />
        {children}
        <SoFar model={model} still />
        <Wings model={model} still />
      </div>
    </div>
  );
}

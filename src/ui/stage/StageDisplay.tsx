import type { ComponentChildren, VNode } from 'preact';
import { endingOf } from '../../table/ending/ending.ts';
import { scenesOn } from '../../table/story/moment.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Panel } from '../kit/Panel.tsx';
import { PictureOf } from '../pictures/PictureOf.tsx';
import { ReadyMade } from '../scenario/ReadyMade.tsx';
import { Cast } from './Cast.tsx';
import { Elsewhere } from './Elsewhere.tsx';
import type { StageModel } from './model.ts';
import { SoFar, Twist } from './SoFar.tsx';
import { useScenePeople } from './use-scene.ts';
import { Wings } from './Wings.tsx';

interface Props {
  model: StageModel;
  /** Until a scene is named. */
  title: string;
  /** A scenario's characters are on offer. */
  isCasting?: boolean;
  /** How the story opened. */
  children?: ComponentChildren;
}

/** The stage, for a screen in the middle of the table. */
export function StageDisplay({ model, title, isCasting, children }: Props): VNode {
  const { state } = useTable();
  const scene = scenesOn(state, model.stage).at(-1);
  const { here, elsewhere } = useScenePeople(model);
  return (
    <div class="stage-display">
      <h2 dir="auto">{scene?.words ?? (state.runs[model.stage]?.title || title)}</h2>
      <div class="stack">
        {isCasting ? <ReadyMade session={model.stage} /> : <Cast label={t('On stage')} rows={here} />}
        <Elsewhere elsewhere={elsewhere} still />
      </div>
      {scene && <PictureOf id={scene.id} name={scene.words} />}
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

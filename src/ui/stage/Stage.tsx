import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { leads } from '../../table/guide.ts';
import { tellLine } from '../../table/stage/beats.ts';
import { place } from '../../table/stage/places.ts';
import { isContest, scenesOn } from '../../table/story/moment.ts';
import { t } from '../../words/t.ts';
import { nameOf } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { EndSession } from '../ending/EndSession.tsx';
import { Button } from '../kit/Button.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { lazy } from '../kit/lazy.tsx';
import { useDraft } from '../kit/remembered.ts';
import { holdBack } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { Handouts } from '../pictures/Handouts.tsx';
import { PictureOf } from '../pictures/PictureOf.tsx';
import { useStageStory } from '../story/use-stage-story.ts';
import { Cast } from './Cast.tsx';
import { Elsewhere } from './Elsewhere.tsx';
import type { CastRow, StageModel } from './model.ts';
import { SoFar, Twist } from './SoFar.tsx';
import { useScenePeople } from './use-scene.ts';
import { Wings } from './Wings.tsx';

const SceneSheet = lazy(async () => (await import('./SceneSheet.tsx')).SceneSheet);
const TwistSheet = lazy(async () => (await import('./TwistSheet.tsx')).TwistSheet);
const Running = lazy(async () => (await import('../scenario/Running.tsx')).Running, 'extras');

const idsOf = (rows: CastRow[]): Id[] => rows.map(({ id }) => id);

interface Props {
  model: StageModel;
  /** Until a scene is named. */
  title: string;
  subtitle?: string;
  actions?: ComponentChildren;
  /** The game's own way into a conflict, while nobody is tapped. */
  begin: ComponentChildren;
  /** The dock, once someone is. */
  start?(members: { character: Id }[]): ComponentChildren;
  /** For a game that picks who is in it on a screen of its own. */
  onTap?(character: Id): void;
  /** Over the dock's buttons. */
  hand?: ComponentChildren;
  /** Above and below the story. */
  before?: ComponentChildren;
  children?: ComponentChildren;
}

/** Play, between conflicts: the story as it stands. */
export function Stage({ model, title, subtitle, actions, begin, start, onTap, hand, before, children }: Props): VNode {
  const { state, session, seat, act, open } = useTable();
  const { moments } = useStageStory(model.stage);
  const { here, elsewhere, others } = useScenePeople(model);
  const [sheet, setSheet] = useState<'scene' | 'twist' | null>(null);
  const [taps, setTaps] = useState<Id[]>([]);
  const tapped = taps.filter((character) => here.some(({ id }) => id === character));
  const isPicking = tapped.length > 0;
  useLayoutEffect(() => (isPicking ? holdBack(() => setTaps([])) : undefined), [isPicking]);
  const scenes = scenesOn(state, model.stage);
  const scene = scenes.at(-1);
  const run = state.runs[model.stage];
  const isLeading = !session || leads(state, session, seat);

  const toggle = ({ id }: CastRow): void =>
    onTap ? onTap(id) : setTaps(tapped.includes(id) ? tapped.filter((other) => other !== id) : [...tapped, id]);
  const beside = (id: Id): ComponentChildren => (
    <>
      {scene && (isLeading || state.characters[id]?.seat === seat) && (
        <Button
          small
          look="quiet"
          icon="leave"
          label={t('Send off {name}', { name: nameOf(state, id) })}
          onClick={() => act(place({ [id]: false }))}
        />
      )}
      {(onTap || tapped.includes(id)) && (
        <Button
          small
          class="to-sheet"
          look="quiet"
          icon="next"
          label={t('Sheet of {name}', { name: nameOf(state, id) })}
          onClick={() => open(`character/${id}`)}
        />
      )}
    </>
  );

  const usual = (
    <div class="pair">
      <Button onClick={() => setSheet('twist')}>{t('Draw a twist')}</Button>
      {begin}
    </div>
  );
  return (
    <Screen
      title={scene?.words ?? (run?.title || title)}
      subtitle={
        scenes.length > 0
          ? `${t('Scene {number}', { number: scenes.length })} · ${subtitle ?? title}`
          : (subtitle ?? (!!run?.title && title))
      }
      actions={actions}
      dock={
        isPicking ? (
          start?.(tapped.map((character) => ({ character })))
        ) : (
          <>
            {hand}
            {usual}
          </>
        )
      }
    >
      {before}
      <Twist model={model} />
      {scene && <PictureOf id={scene.id} name={scene.words} />}
      <Cast
        label={t('On stage')}
        rows={here}
        onTap={toggle}
        isPicked={start && ((id) => tapped.includes(id))}
        beside={beside}
      />
      <Elsewhere elsewhere={elsewhere} others={others} />
      {run && session?.gm === seat && <Running run={run} around={idsOf([...here, ...elsewhere])} here={idsOf(here)} />}
      {isLeading && !moments.some(isContest) && here.length > 0 && (
        <p class="soft centred">{t('When a clash goes beyond words, tap who is in it.')}</p>
      )}
      <SoFar model={model} />
      <Happened onScene={() => setSheet('scene')} />
      <Handouts stage={model.stage} />
      {isLeading && <Wings model={model} />}
      {children}
      {session && session.gm === seat && <EndSession session={session.id} look="quiet" />}
      {sheet === 'scene' && <SceneSheet model={model} onClose={() => setSheet(null)} />}
      {sheet === 'twist' && <TwistSheet model={model} onClose={() => setSheet(null)} />}
    </Screen>
  );
}

function Happened({ onScene }: { onScene(): void }): VNode {
  const { table, act } = useTable();
  const [text, setText, done] = useDraft(`line ${table.id}`, '');
  const tell = async (): Promise<unknown> => (await act(tellLine(text))) && done();
  return (
    <div class="happened">
      <Form onSubmit={tell}>
        <Field
          label={t('What just happened?')}
          placeholder={t('What just happened?')}
          hideLabel
          value={text}
          onInput={setText}
        >
          {text ? (
            <Button key="tell" look="brass" icon="check" label={t('Write it in the chronicle')} submit />
          ) : (
            <Button key="scene" small look="quiet" icon="plus" label={t('New scene')} onClick={onScene}>
              {t('Scene')}
            </Button>
          )}
        </Field>
      </Form>
    </div>
  );
}

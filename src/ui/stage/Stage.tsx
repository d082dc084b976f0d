import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import type { OracleState } from '../../oracle/events.ts';
import { drawTwist } from '../../oracle/twisting.ts';
import { beginScene, tellLine } from '../../table/stage/beats.ts';
import { isContest, scenesOn } from '../../table/story/moment.ts';
import { t } from '../../words/t.ts';
import { nameOf } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { EndSession } from '../ending/EndSession.tsx';
import { Button } from '../kit/Button.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { useDraft } from '../kit/remembered.ts';
import { holdBack } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { TextSheet } from '../kit/TextSheet.tsx';
import { useMix } from '../oracle/use-mix.ts';
import { useStageStory } from '../story/use-stage-story.ts';
import { Cast } from './Cast.tsx';
import type { CastRow, StageModel } from './model.ts';
import { SoFar, Twist } from './SoFar.tsx';
import { Wings } from './Wings.tsx';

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
  const { table, state, session, seat, act, open } = useTable<OracleState>();
  const { moments } = useStageStory(model.stage);
  const [isNaming, setNaming] = useState(false);
  const [taps, setTaps] = useState<Id[]>([]);
  const tapped = taps.filter((character) => model.rows.some(({ id }) => id === character));
  const isPicking = tapped.length > 0;
  useLayoutEffect(() => (isPicking ? holdBack(() => setTaps([])) : undefined), [isPicking]);
  const scenes = scenesOn(state, model.stage);

  const toggle = ({ id }: CastRow): void =>
    onTap ? onTap(id) : setTaps(tapped.includes(id) ? tapped.filter((other) => other !== id) : [...tapped, id]);
  const beside = (id: Id): ComponentChildren =>
    (onTap || tapped.includes(id)) && (
      <>
        {onTap && <span class="figure-standing"> {model.rows.find((row) => row.id === id)?.standing}</span>}
        <Button
          small
          class="to-sheet"
          look="quiet"
          icon="next"
          label={t('Sheet of {name}', { name: nameOf(state, id) })}
          onClick={() => open(`character/${id}`)}
        />
      </>
    );
  const mix = useMix();
  const twist = async (): Promise<void> => {
    if (mix && (await act(drawTwist(mix, model.drawn), t('A twist, for everyone.')))) {
      document.querySelector('.screen-body')?.scrollTo(0, 0);
    }
  };

  const usual = (
    <div class="pair">
      <Button barred={!mix && t('The decks are still loading.')} onClick={twist}>
        {t('Draw a twist')}
      </Button>
      {begin}
    </div>
  );
  return (
    <Screen
      title={scenes.at(-1)?.words ?? title}
      subtitle={scenes.length > 0 ? `${t('Scene {number}', { number: scenes.length })} · ${title}` : subtitle}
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
      <Cast
        label={t('On stage')}
        rows={model.rows}
        onTap={toggle}
        isPicked={start && ((id) => tapped.includes(id))}
        beside={beside}
      />
      {!moments.some(isContest) && model.rows.some(({ isOn }) => isOn) && (
        <p class="soft centred">{t('When a clash goes beyond words, tap who is in it.')}</p>
      )}
      <SoFar model={model} />
      <Happened onScene={() => setNaming(true)} />
      <Wings model={model} />
      {children}
      {session && session.gm === seat && <EndSession session={session.id} look="quiet" />}
      {isNaming && (
        <TextSheet
          title={t('Scene {number}', { number: scenes.length + 1 })}
          label={t('What is the scene called?')}
          draft={`scene ${table.id}`}
          submit={t('Begin the scene')}
          onSubmit={(name) => act(beginScene(name))}
          onClose={() => setNaming(false)}
        />
      )}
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

import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { loader } from '../../app/release/loader.ts';
import { isContest, isTold } from '../../table/story/moment.ts';
import type { Moment } from '../../table/story/story.ts';
import { t, translate } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { Panel } from '../kit/Panel.tsx';
import { DealtCard } from '../oracle/DealtCard.tsx';
import { AddPicture, PictureOf } from '../pictures/PictureOf.tsx';
import { passagesOf } from '../story/sentences.ts';
import { useStageStory } from '../story/use-stage-story.ts';
import { KeepAsNote } from '../world/KeepAsNote.tsx';
import type { StageModel } from './model.ts';

const SHOWN_AT_FIRST = 4;

interface Props {
  model: StageModel;
  /** For the display, where nothing can be tapped. */
  still?: boolean;
}

function useTold({ stage }: StageModel): { moment: Moment; text: string }[] {
  const { moments } = useStageStory(stage);
  return passagesOf(moments).filter(({ moment }) => isTold(moment) || moment.winners !== undefined);
}

const cardOf = (moment: Moment | undefined): VNode | undefined =>
  moment?.card && <DealtCard key={moment.id} entry={{ text: moment.words, ...moment.card }} />;

const markdown = loader(async () => (await import('../kit/Markdown.tsx')).Markdown, 'extras');

function Written({ text }: { text: string }): VNode {
  const Markdown = markdown.value;
  return Markdown ? (
    <Markdown text={text} top={3} />
  ) : (
    <p class="written" dir="auto">
      {text}
    </p>
  );
}

const isFaceUp = ({ card, page }: Moment): boolean => !!(card || page);

/** A twist or a handout lies face up on every screen until the story moves on. */
export function Twist({ model }: Props): VNode {
  const { state } = useTable();
  const last = useTold(model).at(-1)?.moment;
  const note = state.notes[last?.page ?? ''];
  return (
    <section class="twist dealing" aria-label={t('A twist')} aria-live="polite">
      {cardOf(last)}
      {note && !note.value.removed && (
        <Panel title={note.value.title} tone="framed">
          <PictureOf id={note.id} name={note.value.title} />
          <Written text={note.value.text} />
        </Panel>
      )}
    </section>
  );
}

/** The session's scenes, lines, twists and settled conflicts, in order. */
export function SoFar({ model, still }: Props): VNode | null {
  const { open, undo } = useTable();
  const [showsAll, setShowsAll] = useState(false);
  const [opened, setOpened] = useState<string | null>(null);
  // The latest twist or handout is above.
  const all = useTold(model).filter(({ moment }, at, { length }) => at < length - 1 || !isFaceUp(moment));
  const visible = showsAll ? all : all.slice(-SHOWN_AT_FIRST);
  const beat = all.find(({ moment }) => moment.id === opened)?.moment;
  if (all.length === 0) return null;
  const line = ({ kind, who: [winner], winners, card, words }: Moment, text: string): ComponentChildren => (
    <>
      {winners !== undefined && (winners > 0 && winner ? <Face of={winner} size="small" /> : <Icon name="die" />)}
      {kind === 'reveal' && (winner ? <Face of={winner} size="small" /> : <Icon name="scroll" />)}
      {(card || kind === 'line') && <Icon name={card ? 'cards' : 'edit'} />}
      <span class={card && 'two-lines'} dir="auto">
        {winners !== undefined || kind === 'reveal' ? text : card ? translate(words) : words}
      </span>
    </>
  );

  return (
    <section aria-label={t('So far')}>
      <div class="line so-far-head">
        <h2 class="eyebrow grow">{t('So far')}</h2>
        {!still && visible.length < all.length && (
          <Button small look="quiet" icon="up" onClick={() => setShowsAll(true)}>
            {t('{n} earlier', { n: all.length - visible.length })}
          </Button>
        )}
      </div>
      <ol class="so-far">
        {visible.map(({ moment, text }) => (
          <li key={moment.id} data-kind={isContest(moment) ? 'conflict' : moment.kind}>
            {still ? (
              <div>{line(moment, text)}</div>
            ) : (
              <button
                type="button"
                onClick={() => (isContest(moment) ? open(`play/${moment.id}`) : setOpened(moment.id))}
              >
                {line(moment, text)}
              </button>
            )}
          </li>
        ))}
      </ol>
      {beat && (
        <BottomSheet title={t('In the chronicle')} onClose={() => setOpened(null)}>
          {cardOf(beat) ?? (
            <p class="voice written" dir="auto">
              {beat.words}
            </p>
          )}
          {beat.kind === 'scene' && <PictureOf id={beat.id} name={beat.words} />}
          {beat.kind === 'scene' && <AddPicture id={beat.id} />}
          <div class="pair">
            {beat.page ? (
              <Button small icon="book" onClick={() => open(`note/${beat.page}`)}>
                {t('Read it')}
              </Button>
            ) : (
              <KeepAsNote text={cardOf(beat) ? translate(beat.words) : beat.words} />
            )}
            <Button small icon="undo" onClick={() => undo(beat.id, { done: () => setOpened(null) })}>
              {t('Take it back')}
            </Button>
          </div>
        </BottomSheet>
      )}
    </section>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { beatsOn } from '../../table/stage/beats.ts';
import type { Beat } from '../../table/state.ts';
import { t, translate } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { DealtCard } from '../oracle/DealtCard.tsx';
import { KeepAsNote } from '../world/KeepAsNote.tsx';
import type { Settled, Troupe } from './troupe.ts';

const SHOWN_AT_FIRST = 4;

interface Props {
  troupe: Troupe;
  /** For the display, where nothing can be tapped. */
  still?: boolean;
}

function useTold({ stage, settled }: Troupe): (Beat | Settled)[] {
  const { state } = useTable();
  return [...beatsOn(state, stage), ...settled].sort((a, b) => a.time - b.time);
}

const cardOf = (told: Beat | Settled | undefined): VNode | undefined =>
  told && 'card' in told && told.card ? (
    <DealtCard key={told.id} entry={{ text: told.text, ...told.card }} />
  ) : undefined;

/** A twist lies face up on every screen until the story moves on. */
export function Twist({ troupe }: Props): VNode {
  const card = cardOf(useTold(troupe).at(-1));
  return (
    <section class="twist dealing" aria-label={t('A twist')} aria-live="polite">
      {card}
    </section>
  );
}

/** The session's scenes, lines, twists and settled conflicts, in order. */
export function SoFar({ troupe, still }: Props): VNode | null {
  const { open, undo } = useTable();
  const [showsAll, setShowsAll] = useState(false);
  const [opened, setOpened] = useState<string | null>(null);
  // The latest twist is above, as a card.
  const all = useTold(troupe).filter((told, at, { length }) => at < length - 1 || !cardOf(told));
  const visible = showsAll ? all : all.slice(-SHOWN_AT_FIRST);
  const beat = all.find(({ id }) => id === opened);
  if (all.length === 0) return null;
  const line = (told: Beat | Settled): ComponentChildren => (
    <>
      {'page' in told && told.face && <Face of={told.face} size="small" />}
      {'page' in told && !told.face && <Icon name="die" />}
      {'kind' in told && told.kind !== 'scene' && <Icon name={told.card ? 'cards' : 'edit'} />}
      <span class={'kind' in told && told.card ? 'two-lines' : undefined} dir="auto">
        {'kind' in told && told.card ? translate(told.text) : told.text}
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
        {visible.map((told) => (
          <li key={told.id} data-kind={'kind' in told ? told.kind : 'conflict'}>
            {still ? (
              <div>{line(told)}</div>
            ) : (
              <button type="button" onClick={() => ('page' in told ? open(told.page) : setOpened(told.id))}>
                {line(told)}
              </button>
            )}
          </li>
        ))}
      </ol>
      {beat && (
        <BottomSheet title={t('In the chronicle')} onClose={() => setOpened(null)}>
          {cardOf(beat) ?? (
            <p class="voice written" dir="auto">
              {beat.text}
            </p>
          )}
          <div class="pair">
            <KeepAsNote text={cardOf(beat) ? translate(beat.text) : beat.text} />
            <Button small icon="undo" onClick={() => undo(beat.id, { done: () => setOpened(null) })}>
              {t('Take it back')}
            </Button>
          </div>
        </BottomSheet>
      )}
    </section>
  );
}

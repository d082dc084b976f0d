import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { roll } from '../../app/random.ts';
import { draw, type Mix } from '../../oracle/draw.ts';
import type { Entry } from '../../oracle/entry.ts';
import { t } from '../../words/t.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { EntryText } from './EntryText.tsx';
import type { AtGameTable } from './place.ts';
import { RealDraw } from './RealDraw.tsx';
import { retoldEntry } from './retold.ts';

interface Props {
  title: string;
  mix: Mix;
  /** Starts by asking for a real card or roll. */
  real?: boolean;
  EntryAction?: AtGameTable['EntryAction'];
  /** Dealt afresh beside each entry. */
  Beside?: ComponentType;
  onClose(): void;
}

/** A draw for this phone's eyes, at any time. Each is independent of the last, as with dice. */
export function DrawSheet({ title, mix, EntryAction, Beside, onClose, ...props }: Props): VNode {
  const drawOne = (): Entry | undefined => draw(mix, { entries: 1 }, roll)[0];
  const [real, setReal] = useState(!!props.real);
  const [{ entry, count }, setDrawn] = useState(() => ({ entry: real ? undefined : drawOne(), count: 1 }));
  const show = (next: Entry | undefined): void => setDrawn({ entry: next, count: entry ? count + 1 : 1 });
  return (
    <BottomSheet title={title} onClose={onClose}>
      <section class="stack" aria-label={t('Drawn')} aria-live="polite">
        {entry && (
          <>
            <EntryText entry={entry} />
            {entry.characters.length > 0 && (
              <p dir="auto">
                {t('Characters: {characters}', { characters: retoldEntry(entry).characters.join('; ') })}
              </p>
            )}
            <div class="line">
              {/* Shows that a tap did something when the same row comes up again. */}
              <span class="soft grow">{t('Draw {count}', { count })}</span>
              {EntryAction && entry.text && <EntryAction entry={retoldEntry(entry)} />}
            </div>
            {Beside && <Beside key={count} />}
          </>
        )}
      </section>
      {real && <RealDraw mix={mix} onEntry={show} />}
      <div class="pair">
        <Button onClick={() => setReal(!real)}>{real ? t('Hide the keys') : t('Real dice or cards')}</Button>
        <Button look={real ? undefined : 'primary'} onClick={() => show(drawOne())}>
          {real ? t('Draw for me') : t('Draw again')}
        </Button>
      </div>
    </BottomSheet>
  );
}

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { roll } from '../../app/random.ts';
import { say } from '../../log/message.ts';
import { drawNew } from '../../oracle/draw.ts';
import type { Entry } from '../../oracle/entry.ts';
import { playTwist } from '../../oracle/twist.ts';
import { format, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { DealtCard } from '../oracle/DealtCard.tsx';
import { useMix } from '../oracle/use-mix.ts';
import type { StageModel } from './model.ts';

/** Nothing is recorded until one is played. */
export function TwistSheet({ model, onClose }: { model: StageModel; onClose(): void }): VNode {
  const { act } = useTable();
  const mix = useMix();
  const [seen, setSeen] = useState<Entry[] | null>(null);
  const entry = seen?.at(-1);
  const draw = (passed: Entry[]): void => {
    const next = mix && (drawNew(mix, [...model.drawn, ...passed], roll) ?? drawNew(mix, model.drawn, roll));
    setSeen(next ? [...passed, next] : []);
  };
  useLayoutEffect(() => void (mix && draw([])), [!mix]);
  const play = async (): Promise<void> => {
    if (!entry || !(await act(playTwist(entry), t('A twist, for everyone.')))) return;
    onClose();
    document.querySelector('.screen-body')?.scrollTo(0, 0);
  };
  return (
    <BottomSheet title={t('A twist')} onClose={onClose}>
      <div class="dealing" aria-live="polite">
        {entry && <DealtCard key={seen?.length} entry={entry} />}
      </div>
      {!mix && <p class="soft centred">{t('The decks are still loading.')}</p>}
      {seen && <p class="soft centred">{entry ? t('Only you can see it.') : format(say('oracle.spent'))}</p>}
      {entry && (
        <div class="pair">
          <Button repeats onClick={() => draw(seen ?? [])}>
            {t('Draw another')}
          </Button>
          <Button look="primary" onClick={play}>
            {t('Play it')}
          </Button>
        </div>
      )}
    </BottomSheet>
  );
}

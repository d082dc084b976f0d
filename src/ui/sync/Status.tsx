import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { peopleAt } from '../../app/runtime/people.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Icon } from '../kit/Icon.tsx';
import { lazy } from '../kit/lazy.tsx';
import { type Headline, headline } from './headline.ts';
import './status.css';

const SyncSheet = lazy(async () => (await import('./SyncSheet.tsx')).SyncSheet);

const MARKS = { good: 'check', plain: 'phone', warn: 'alert', danger: 'close' } as const;

/** Saving and catching up follow every tap. They are worth words only when they drag on. */
const PATIENCE_MS = 4_000;
const LOOK_AGAIN_MS = 60_000;

/** In every header of a table: a small mark while all is well, and words when it is not. It opens the sync sheet. */
export function Status(): VNode {
  const { table, state } = useTable();
  const [isOpen, setOpen] = useState(false);
  const { device } = table.record.value;
  const status = table.syncStatus.value;
  const people = peopleAt(state, device, status);
  const said = headline(table.saving.value, status, people, true, Date.now());
  const held = table.sharing.value?.oldKey.held.value.length ?? 0;
  const isHolding = said.tone !== 'danger' && !status?.isKeyOld && held > 0 && held !== table.record.value.heldSeen;
  const { text, tone }: Headline = isHolding ? { text: t('Changes held back'), tone: 'warn' } : said;

  // A warning can run out with nothing else happening.
  const [, setLooked] = useState(0);
  useEffect(() => {
    const timer = tone === 'warn' ? setInterval(() => setLooked(Date.now()), LOOK_AGAIN_MS) : undefined;
    return () => clearInterval(timer);
  }, [tone]);

  const isBusy = tone === 'plain' && (table.saving.value === 'saving' || people.length > 0);
  const [dragsOn, setDragsOn] = useState(false);
  // A warning stays through a quick save, or the header would jump at every tap.
  const shown = useRef<Headline>({ text, tone });
  const keepsWarning = table.saving.value === 'saving' && shown.current.tone === 'warn' && !dragsOn;
  if (!keepsWarning) shown.current = { text, tone };
  const isWorded = /warn|danger/.test(shown.current.tone) || (isBusy && dragsOn);

  useEffect(() => {
    setDragsOn(false);
    const timer = isBusy ? setTimeout(() => setDragsOn(true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isBusy]);

  return (
    <>
      <button
        type="button"
        class={`sync-chip ${shown.current.tone}${isWorded ? ' worded' : ''}`}
        title={text}
        aria-label={t('Sync: {text}', { text })}
        onClick={() => setOpen(true)}
      >
        <Icon name={isBusy && !keepsWarning ? 'more' : MARKS[shown.current.tone]} />
        <span class={isWorded ? undefined : 'spoken'}>{shown.current.text}</span>
      </button>
      {isOpen && <SyncSheet onClose={() => setOpen(false)} />}
    </>
  );
}

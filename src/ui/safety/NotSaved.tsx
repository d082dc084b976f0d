import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { LazyBackUp } from './LazyBackUp.ts';

/** Storage that several new connections have not brought back needs a new page. */
const PATIENCE_MS = 15_000;

const since = new WeakMap<object, number>();

export function NotSaved({ isFull }: { isFull: boolean }): VNode {
  const { saving } = useTable().table;
  const [, redraw] = useState(false);
  // This is drawn anew on each screen, and the wait goes on across them.
  if (!since.has(saving)) {
    since.set(saving, performance.now());
    const stop = saving.subscribe((now) => now === 'saved' && since.delete(saving) && queueMicrotask(() => stop()));
  }
  const left = (since.get(saving) ?? 0) + PATIENCE_MS - performance.now();
  useEffect(() => {
    const timer = setTimeout(() => redraw(true), left + 50);
    return () => clearTimeout(timer);
  }, []);
  const isDead = left <= 0 && !isFull;
  return (
    <Panel title={t('Not saved on this phone')} tone="danger">
      <p role="alert">
        {isDead
          ? t(
              'Its storage is still not answering, and may need a reload, which drops what is not saved. Save a backup first, then reload, and open the backup under Open a file.',
            )
          : isFull
            ? t('Its storage is full: free some room. Keep the app open. It goes on trying, and you can play on.')
            : t('Its storage is not answering. Keep the app open. It goes on trying, and you can play on.')}
      </p>
      <LazyBackUp from="memory" />
      {isDead && <Button onClick={() => location.reload()}>{t('I have a backup: reload')}</Button>}
    </Panel>
  );
}

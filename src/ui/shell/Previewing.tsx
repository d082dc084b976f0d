import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import { t } from '../../words/t.ts';

/** Veils a table whose log is still loading, while a page or a tap waits for it. */
export function Previewing({ table, needsLog }: { table: TableRuntime; needsLog: boolean }): VNode | null {
  const isWaiting = table.phase.value === 'preview' && (needsLog || table.isAwaited.value);
  const [wasWaiting, setWasWaiting] = useState(isWaiting);
  // An effect runs after the next frame, by when the taps made while the log held the processor have met the veil.
  useEffect(() => setWasWaiting(isWaiting), [isWaiting]);
  return isWaiting || wasWaiting ? (
    <div class="veil">
      <p role="status">{t('Loading the table…')}</p>
    </div>
  ) : null;
}

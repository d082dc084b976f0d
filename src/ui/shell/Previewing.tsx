import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import { t } from '../../words/t.ts';

/** Veils a table that is painted from its checkpoint, which cannot take a tap yet. */
export function Previewing({ table }: { table: TableRuntime }): VNode | null {
  const isPreview = table.phase.value === 'preview';
  const [isVeiled, setVeiled] = useState(isPreview);
  // An effect runs after the next frame, by when the taps made while the log held the processor have met the veil.
  useEffect(() => setVeiled(isPreview), [isPreview]);
  return isVeiled ? (
    <div class="veil">
      <p role="status">{t('Loading the table…')}</p>
    </div>
  ) : null;
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isInReach, type Person, peopleAt, reachOf } from '../../app/runtime/people.ts';
import { listed, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { lazy } from '../kit/lazy.tsx';
import { nameOf } from '../sync/headline.ts';

const SyncSheet = lazy(async () => (await import('../sync/SyncSheet.tsx')).SyncSheet);

function doubtAbout(people: readonly Person[]): string {
  const names = (some: readonly Person[]): string => listed(some.map(nameOf));
  const ahead = people.filter(({ phone }) => phone && phone.hasNews > 0);
  if (ahead.length > 0) return t('This phone lacks changes from {names}.', { names: names(ahead) });
  const unheard = people.filter(({ phone }) => !isInReach(phone) || !phone?.isSure);
  return t('This phone may lack changes from {names}.', { names: names(unheard) });
}

/** Whether this phone has everyone's changes, which is worth knowing before people walk away. */
export function useLatest(): { text: string; hasLatest: boolean; isAlone: boolean } {
  const { table, state } = useTable();
  const people = peopleAt(state, table.record.value.device, table.syncStatus.value);
  const awaited = people.filter(({ isExpected }) => isExpected);
  const { hasLatest } = reachOf(table);
  const text = hasLatest ? t('This phone has everyone’s latest changes.') : doubtAbout(awaited);
  return { text, hasLatest, isAlone: awaited.length === 0 };
}

export function Latest(): VNode | null {
  const { text, hasLatest, isAlone } = useLatest();
  const [looking, setLooking] = useState(false);
  if (isAlone) return null;
  return (
    <div class="line">
      <p class="grow">{text}</p>
      {!hasLatest && (
        <Button small onClick={() => setLooking(true)}>
          {t('Get them')}
        </Button>
      )}
      {looking && <SyncSheet onClose={() => setLooking(false)} />}
    </div>
  );
}

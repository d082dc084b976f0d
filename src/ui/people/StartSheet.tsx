import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { CareCard } from '../care/CareCard.tsx';
import { useTable } from '../context/use-table.ts';
import { Previously } from '../ending/Previously.tsx';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { usePlannedGathering, WhoIsHere } from './Gathering.tsx';

export function StartSheet({ onClose }: { onClose(): void }): VNode {
  const { session } = useTable();
  const gathering = usePlannedGathering();
  const start = async (): Promise<unknown> => (await gathering.start(t('The session has started.'))) && onClose();
  return (
    <BottomSheet title={session ? t('A second session') : t('Who is here?')} onClose={onClose}>
      {session && (
        <p class="soft">{t('Tick those who play in it. Each session has its own conflicts, at the one table.')}</p>
      )}
      {!session && <Previously />}
      <WhoIsHere gathering={gathering} />
      {!session && <CareCard />}
      <Button look="primary" onClick={start}>
        {t('Start the session')}
      </Button>
    </BottomSheet>
  );
}

import type { VNode } from 'preact';
import { useTable } from '../at-table/use-table.ts';
import { CareCard } from '../care/CareCard.tsx';
import { Previously } from '../ending/Previously.tsx';
import { Button } from '../kit/Button.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { usePlannedGathering, WhoIsHere } from './Gathering.tsx';

export function StartSheet({ onClose }: { onClose(): void }): VNode {
  const { session } = useTable();
  const gathering = usePlannedGathering();
  const start = async (): Promise<unknown> => (await gathering.start('The session has started.')) && onClose();
  return (
    <Sheet title={session ? 'A second session' : 'Who is here?'} onClose={onClose}>
      {session && <p class="soft">Tick those who play in it. Each session has its own conflicts, at the one table.</p>}
      {!session && <Previously />}
      <WhoIsHere gathering={gathering} />
      {!session && <CareCard />}
      <Button look="primary" onClick={start}>
        Start the session
      </Button>
    </Sheet>
  );
}

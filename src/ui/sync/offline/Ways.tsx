import type { VNode } from 'preact';
import type { TableRuntime } from '../../../app/table/runtime.ts';
import { Button } from '../../kit/Button.tsx';
import { go } from '../../kit/router.ts';
import { KeepAwake } from './KeepAwake.tsx';

type Way = 'show' | 'scan' | 'pair' | 'file';

const NO_CAMERA = 'The camera needs HTTPS, and this address is plain http. Use a file.';

/** The ways to sync that need no relay. */
export function Ways({ table, best }: { table: TableRuntime; best: Way | null }): VNode {
  const hasArrived = table.state.value !== null;
  const way = (page: Way, label: string, barred?: string | false): VNode => (
    <Button look={page === best ? 'primary' : undefined} barred={barred} onClick={() => go(`${page}/${table.id}`)}>
      {label}
    </Button>
  );
  return (
    <>
      <div class="pair">
        {hasArrived && way('show', 'Show code')}
        {way('scan', 'Scan', !isSecureContext && NO_CAMERA)}
      </div>
      <div class="pair">
        {way('pair', 'Pair phones', !isSecureContext && NO_CAMERA)}
        {hasArrived ? way('file', 'File') : <Button onClick={() => go('open')}>Open a file</Button>}
      </div>
      {hasArrived && <KeepAwake />}
    </>
  );
}

import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { learnDefaultHosts } from '../../app/joining/hosts.ts';
import { arriving, tableArrives, trouble } from '../../app/release/download.ts';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import { tables } from '../../app/tables.ts';
import { t } from '../../words/t.ts';
import { TableProvider } from '../context/TableProvider.tsx';
import { Arriving } from '../kit/Arriving.tsx';
import { Button } from '../kit/Button.tsx';
import { Empty } from '../kit/Panel.tsx';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { Waiting } from '../sync/Waiting.tsx';
import { useGame } from '../use-game.ts';
import { Previewing } from './Previewing.tsx';
import { StorageFailed } from './StorageFailed.tsx';
import { TableFrame } from './TableFrame.tsx';

export function TableRoute({ args: [id = '', ...path] }: { args: string[] }): VNode {
  return <Opening key={id} id={id} path={path} />;
}

function Opening({ id, path }: { id: string; path: string[] }): VNode | null {
  const [table, setTable] = useState<TableRuntime | 'opening' | 'missing' | 'failed'>('opening');
  // Not an effect, which would wait for a frame first.
  useMemo(
    () =>
      tables.open(id).then(
        (found) => setTable(found ?? 'missing'),
        () => setTable('failed'),
      ),
    [],
  );
  if (table === 'opening') return null;
  if (table === 'failed') return <StorageFailed />;
  if (table === 'missing')
    return <Nowhere title={t('This table is not on this phone')} text={t('Ask someone at it for an invite.')} />;
  return <Opened table={table} path={path} />;
}

function Opened({ table, path }: { table: TableRuntime; path: string[] }): VNode | null {
  const context = useGame(table);
  const phase = table.phase.value;
  useEffect(() => {
    if (phase !== 'live') return;
    tableArrives();
    void table.label({ opened: Date.now() });
    if (!table.record.peek().relays) learnDefaultHosts().catch(console.error);
  }, [phase]);

  if (phase === 'failed') return <StorageFailed />;
  if (phase === 'closed')
    return <Nowhere title={t('This table has been removed')} text={t('It is no longer on this phone.')} />;
  if (phase === 'awaiting') return table.unread.value === 0 ? <Waiting table={table} /> : <TooNew table={table} />;
  if (!context) {
    const isHeldUp = trouble.value === 'stuck' || arriving.value.some((part) => part !== 'extras');
    return (
      <Screen title={tableName(table.record.value.name) || t('Join a table')} back>
        {isHeldUp ? (
          <Arriving />
        ) : (
          <p class="soft centred" role="status">
            {t('Loading the table…')}
          </p>
        )}
      </Screen>
    );
  }
  return (
    <TableProvider value={context}>
      <TableFrame path={path} />
      <Previewing table={table} needsLog={!context.game.tabs.some(({ page }) => page === (path[0] ?? 'me'))} />
    </TableProvider>
  );
}

function TooNew({ table }: { table: TableRuntime }): VNode {
  return (
    <Nowhere
      title={t('This table needs a newer release')}
      text={t('It is kept safe on this phone. Update the app to play.')}
    >
      <Button onClick={() => go(`remove/${table.id}`)}>{t('Leave or delete')}</Button>
    </Nowhere>
  );
}

function Nowhere({ title, text, children }: { title: string; text: string; children?: VNode }): VNode {
  return (
    <Screen title="Brass Mirror">
      <Empty title={title}>
        <p>{text}</p>
        <Button onClick={() => go('', 'replace')}>{t('Your tables')}</Button>
        {children}
      </Empty>
    </Screen>
  );
}

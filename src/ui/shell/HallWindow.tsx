import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import { tables } from '../../app/tables.ts';
import { t } from '../../words/t.ts';
import { TableContext } from '../context/use-table.ts';
import { Hall } from '../convention/Hall.tsx';
import { Empty } from '../kit/Panel.tsx';
import { go, route } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { useGame } from '../use-game.ts';

/** In place of the whole app, whose frame and failure screens offer invites and backups. It has no control at all. */
export function HallWindow({ world }: { world: string }): VNode | null {
  const [table, setTable] = useState<TableRuntime | null | 'opening'>('opening');
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  useEffect(() => void tables.open(world).then(setTable, () => setTable(null)), [world]);
  // An earlier address in this window's history may hold a key.
  useEffect(() => go(`t/${world}/hall`, 'replace'), [route.value.join('/')]);
  if (table === 'opening') return null;
  if (table && !error && !/closed|failed/.test(table.phase.value)) return <Opened table={table} />;
  return (
    <Screen title={t('Hall display')}>
      <Empty title={t('The hall display has stopped')}>
        <p>{t('Close this window, and open it again from the board.')}</p>
      </Empty>
    </Screen>
  );
}

function Opened({ table }: { table: TableRuntime }): VNode | null {
  const context = useGame(table);
  return (
    context && (
      <TableContext.Provider value={context}>
        <Hall />
      </TableContext.Provider>
    )
  );
}

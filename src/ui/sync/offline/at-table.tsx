import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { TableRuntime } from '../../../app/runtime/runtime.ts';
import type { Sharing } from '../../../app/runtime/sharing.ts';
import { tables } from '../../../app/tables.ts';
import { Pause, PauseButton } from '../../care/Pause.tsx';
import type { Page } from '../../context/game.ts';
import { TableProvider } from '../../context/TableProvider.tsx';
import { go } from '../../kit/router.ts';
import { ScreenFrame } from '../../kit/Screen.tsx';
import { useGame } from '../../use-game.ts';

export interface Loaded {
  table: TableRuntime;
  sharing: Sharing;
}

export async function loadTable(id: string): Promise<Loaded | null> {
  const table = await tables.open(id);
  await table?.loaded;
  const sharing = table?.sharing.peek();
  return table && sharing ? { table, sharing } : null;
}

/** Of the table's own frame, only the pause. */
function BareFrame({ table, children }: { table: TableRuntime; children: ComponentChildren }): VNode {
  const context = useGame(table);
  const frame = useMemo(() => ({ home: `t/${table.id}`, urgent: context && <PauseButton table={table} /> }), [context]);
  return (
    <TableProvider value={context}>
      <ScreenFrame.Provider value={frame}>
        {children}
        {context && <Pause table={table} />}
      </ScreenFrame.Provider>
    </TableProvider>
  );
}

/** A page whose first argument is a table. It stands outside the table's frame, so it needs no seat and no events. */
export function atTable(Shown: ComponentType<Loaded & { args: string[] }>): Page {
  return function AtTable({ args: [id = '', ...args] }: { args: string[] }): VNode | null {
    const [loaded, setLoaded] = useState<Loaded | null>(null);
    useMemo(async () => {
      const found = await loadTable(id).catch(() => null);
      // The table's own route says what is wrong.
      if (found) setLoaded(found);
      else go(`t/${id}`, 'replace');
    }, [id]);
    return (
      loaded && (
        <BareFrame key={loaded.table.id} table={loaded.table}>
          <Shown {...loaded} args={args} />
        </BareFrame>
      )
    );
  };
}

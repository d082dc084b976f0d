import type { ComponentType, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Engine } from '../../../app/engine.ts';
import { type OpenTable, openTable } from '../../../app/open-table.ts';
import { type Sharing, sharingOf } from '../../../app/sharing.ts';
import type { Page } from '../../games.ts';
import { go } from '../../kit/router.ts';
import { ScreenFrame } from '../../kit/Screen.tsx';
import { findRules } from '../../shell/TableRoute.tsx';

export interface Loaded {
  table: OpenTable;
  engine: Engine;
  sharing: Sharing;
}

async function load(id: string): Promise<Loaded | null> {
  const table = await openTable(id, findRules);
  return table && { table, engine: await table.engine, sharing: await sharingOf(table) };
}

/** A page whose first argument is a table. It stands outside the table's frame, so it needs no seat and no events. */
export function atTable(Shown: ComponentType<Loaded>): Page {
  return function AtTable({ args: [id = ''] }: { args: string[] }): VNode | null {
    const [loaded, setLoaded] = useState<Loaded | null>(null);
    useMemo(async () => {
      const found = await load(id).catch(() => null);
      // The table's own route says what is wrong.
      if (found) setLoaded(found);
      else go(`t/${id}`, 'replace');
    }, [id]);
    const frame = useMemo(() => ({ home: `t/${id}` }), [id]);
    return (
      loaded && (
        <ScreenFrame.Provider value={frame}>
          <Shown key={loaded.table.id} {...loaded} />
        </ScreenFrame.Provider>
      )
    );
  };
}

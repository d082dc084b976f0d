import { useEffect, useState } from 'preact/hooks';
import { type OpenTable, openTable } from '../../../app/open-table.ts';
import { heldTables } from '../../../app/tables.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { findRules } from '../../shell/TableRoute.tsx';

type Table = OpenTable<FantasyState>;

/** The Persistent Fantasy tables on this phone, as each opens. One that cannot be opened is left out. */
export function useFantasyTables(): Table[] {
  const [tables, setTables] = useState<Table[]>([]);
  const load = async (): Promise<void> => {
    for (const { id } of (await heldTables()).filter(({ game }) => game === 'fantasy')) {
      const table = await openTable(id, findRules).catch(() => null);
      if (table) setTables((before) => [...before, table as unknown as Table]);
    }
  };
  useEffect(() => void load().catch(() => {}), []);
  return tables;
}

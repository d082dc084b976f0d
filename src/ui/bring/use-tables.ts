import { useEffect, useState } from 'preact/hooks';
import type { Engine } from '../../app/engine.ts';
import { type OpenTable, openTable } from '../../app/open-table.ts';
import type { Other } from '../../table/bring.ts';
import type { Id } from '../../table/ids.ts';
import { useTable } from '../at-table/use-table.ts';
import { findRules } from '../shell/TableRoute.tsx';
import type { Meeting } from './meeting.ts';

export interface Tables {
  here: Engine;
  there: Engine;
  other: OpenTable;
  meeting: Meeting;
}

const NO_CHARACTERS: Meeting = { characters: () => [] };

/** This table and another, both loaded. */
export function useTables(id: Id): Tables | 'loading' | 'missing' {
  const { table, game } = useTable();
  const [tables, setTables] = useState<Tables | 'loading' | 'missing'>('loading');
  const load = async (): Promise<Tables | 'missing'> => {
    const other = await openTable(id, findRules);
    if (!other) return 'missing';
    const [here, there, meeting] = await Promise.all([table.engine, other.engine, game.meeting?.() ?? NO_CHARACTERS]);
    // So that it is up to date when it is brought in. Without sync, what this phone holds of it still can be.
    if (other.record.peek().shared)
      import('../../app/sharing.ts').then(({ sharingOf }) => sharingOf(other)).catch(() => {});
    return { here, there, other, meeting };
  };
  useEffect(() => void load().then(setTables, () => setTables('missing')), [id]);
  return tables;
}

/** Once both have arrived. */
export interface Pair extends Tables {
  ours: Other;
  theirs: Other;
}

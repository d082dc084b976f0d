import { useEffect, useState } from 'preact/hooks';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import { tables } from '../../app/tables.ts';
import type { Id } from '../../log/ids.ts';
import type { Other } from '../../table/bring.ts';

export interface OtherTable {
  other: TableRuntime;
}

/** Opens another table, so that sync brings it up to date before it is brought in. */
export function useOtherTable(id: Id): OtherTable | 'loading' | 'missing' {
  const [found, setFound] = useState<OtherTable | 'loading' | 'missing'>('loading');
  const load = async (): Promise<OtherTable | 'missing'> => {
    const other = await tables.open(id);
    await other?.loaded;
    return other ? { other } : 'missing';
  };
  useEffect(() => void load().then(setFound, () => setFound('missing')), [id]);
  return typeof found !== 'string' && /loading|preview/.test(found.other.phase.value) ? 'loading' : found;
}

/** Once both have arrived. */
export interface Pair extends OtherTable {
  ours: Other;
  theirs: Other;
}

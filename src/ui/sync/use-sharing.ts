import { useMemo, useState } from 'preact/hooks';
import type { OpenTable } from '../../app/open-table.ts';
import { type Sharing, sharingOf } from '../../app/sharing.ts';

/** Null until the table's log has loaded. If it never does, the table's own route says so. */
export function useSharing(table: OpenTable): Sharing | null {
  const [sharing, setSharing] = useState<Sharing | null>(null);
  useMemo(() => sharingOf(table).then(setSharing, () => {}), [table]);
  return sharing;
}

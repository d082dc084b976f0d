import type { Replica } from '../replica/replica.ts';
import { checksum } from './checksum.ts';
import type { Disk, Stored } from './disk.ts';

export interface Reading {
  /** The last row read, and how many there were. */
  seq: number;
  rows: number;
  isDamaged: boolean;
  /** Events that neither a row nor its spare could give back. */
  lost: number;
}

/** Reads the rows after `seq` into a replica, and gets back what it can of any that are damaged or gone. */
export async function readInto(replica: Replica, disk: Pick<Disk, 'read' | 'spares'>, seq: number): Promise<Reading> {
  const take = ({ bytes, sum }: Stored): boolean =>
    bytes instanceof Uint8Array && checksum(bytes) === sum && replica.load(bytes);
  const { rows, events, lacksRows } = await disk.read(seq);
  const isDamaged = rows.filter(take).length < rows.length || replica.size < events || lacksRows;
  if (isDamaged) {
    for (const spare of await disk.spares()) take(spare);
    // Yjs shows nothing that a page wrote after a lost row, and no other phone may have that row.
    replica.freeStranded();
  }
  return { seq: rows.at(-1)?.seq ?? seq, rows: rows.length, isDamaged, lost: Math.max(0, events - replica.size) };
}

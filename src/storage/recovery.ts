import type { Replica } from '../replica/replica.ts';
import { checksum } from './checksum.ts';
import type { Disk, Stored } from './disk.ts';

/** A compaction's rows are about this long, so that a tap waits for no more than one of them to load. */
export const PIECE_BYTES = 64_000;
/** Far more than a piece holds. */
const BULKY_EVENTS = 3_000;

export interface Reading {
  /** The last row read, and how many were shorter than a piece. */
  seq: number;
  rows: number;
  /** One row held a great part of the table, as a file's does. */
  isBulky: boolean;
  isDamaged: boolean;
  /** Events that neither a row nor its spare could give back. */
  lost: number;
}

/**
 * Reads the rows after `seq` into a replica, and gets back what it can of any that are damaged or gone. With `pause`,
 * it lets other work run between pieces.
 */
export async function readInto(
  replica: Replica,
  disk: Pick<Disk, 'read' | 'spares'>,
  seq: number,
  pause?: () => Promise<void>,
): Promise<Reading> {
  const take = ({ bytes, sum }: Stored): boolean =>
    bytes instanceof Uint8Array &&
    checksum(bytes) === sum &&
    (seq === 0 ? replica.load(bytes) : replica.apply(bytes, 'disk'));
  const { rows, events, lacksRows } = await disk.read(seq);
  const reading = { seq: rows.at(-1)?.seq ?? seq, rows: 0, isBulky: false, isDamaged: lacksRows };
  let unpaused = 0;
  for (const row of rows) {
    const [before, length] = [replica.size, row.bytes instanceof Uint8Array ? row.bytes.length : 0];
    if (!take(row)) reading.isDamaged = true;
    if (length < PIECE_BYTES) reading.rows++;
    if (replica.size - before > BULKY_EVENTS) reading.isBulky = true;
    unpaused += length;
    if (!pause || unpaused < PIECE_BYTES) continue;
    await pause();
    unpaused = 0;
  }
  reading.isDamaged ||= replica.size < events;
  if (reading.isDamaged) {
    for (const spare of await disk.spares()) take(spare);
    // Yjs shows nothing that a page wrote after a lost row, and no other phone may have that row.
    replica.freeStranded();
  }
  return { ...reading, lost: Math.max(0, events - replica.size) };
}

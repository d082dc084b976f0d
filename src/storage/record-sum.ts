import { checksum } from './checksum.ts';
import type { RecordRow, TableRecord } from './database.ts';

/** Only fields of the first release count, so that a later one can add others. */
export function sumOf({ id, device, key, keyNumber, relays, stun, shared, name, game, opened }: TableRecord): number {
  return checksum(JSON.stringify([id, device, String(key), keyNumber, relays, stun, shared, name, game, opened]));
}

export function soundRecord(row: RecordRow | undefined): TableRecord | undefined {
  if (!row) return undefined;
  const { sum, ...record } = row;
  return record.key instanceof Uint8Array && sum === sumOf(record) ? record : undefined;
}

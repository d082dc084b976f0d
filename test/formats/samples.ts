import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { Log } from '../../src/log/log.ts';
import { Replica } from '../../src/replica/replica.ts';
import { indexedDisk } from '../../src/storage/disk.ts';
import { allRecords } from '../../src/storage/records.ts';
import { readInto } from '../../src/storage/recovery.ts';
import { gameOf } from '../../src/table/table.ts';

export { layDown } from '../support/database.ts';

export const RULES = { fantasy, d0 };

export function sample(name) {
  const bytes = readFileSync(new URL(`samples/${name}`, import.meta.url));
  return name.endsWith('.gz') ? gunzipSync(bytes) : bytes;
}

export function logOf(id, replica) {
  const log = new Log(id, RULES[gameOf(id, replica.rows())]);
  log.add(replica.rows());
  return log;
}

export function logInFile({ invite, update }) {
  const replica = new Replica();
  replica.apply(update, 'elsewhere');
  return logOf(invite.id, replica);
}

/** Fails if any is damaged. */
export async function tablesOnDisk() {
  const records = await allRecords();
  const logs = [];
  for (const record of records) {
    const replica = new Replica();
    expect(await readInto(replica, indexedDisk(record), 0)).toMatchObject({ isDamaged: false, lost: 0 });
    logs.push(logOf(record.id, replica));
  }
  return { records, logs };
}

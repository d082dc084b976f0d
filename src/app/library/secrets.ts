import { entriesOfKind, restoreEntries } from '../../storage/private-disk.ts';
import type { Secret } from '../../table/stage/secret.ts';
import type { PrivateStore, Section } from '../runtime/private-store.ts';

/** An open table's, by id. */
export const secretsIn = (store: PrivateStore): Section<Secret> => store.section('secret');

/** Of every table on this phone. */
export const storedSecrets = async (): Promise<Secret[]> =>
  (await entriesOfKind('secret')).map(({ json }) => JSON.parse(json ?? ''));

export const restoreSecrets = (secrets: readonly Secret[]): Promise<unknown> =>
  restoreEntries(
    secrets.map((secret) => ({
      table: secret.table,
      kind: 'secret',
      id: secret.id,
      json: JSON.stringify(secret),
      time: 0,
    })),
  );

// A backup moves the board to another device, so it carries the boards' secrets.
import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { entriesOfKind, restoreEntries } from '../../storage/private-disk.ts';

const Boards = v.array(v.object({ table: field.id, id: field.name, secret: field.name }));

export const storedBoards = async (): Promise<v.InferOutput<typeof Boards>> =>
  (await entriesOfKind('board-key')).map(({ table, id, json }) => ({ table, id, secret: JSON.parse(json ?? '') }));

export async function restoreBoards(packed: unknown): Promise<void> {
  if (!v.is(Boards, packed)) return;
  await restoreEntries(
    packed.map(({ table, id, secret }) => ({ table, kind: 'board-key', id, json: JSON.stringify(secret), time: 0 })),
  );
}

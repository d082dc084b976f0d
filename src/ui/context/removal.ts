import { tables } from '../../app/tables.ts';
import type { Id } from '../../log/ids.ts';
import { forgetAbout } from '../kit/remembered.ts';

/** Removes a table, and the screens' conveniences that name it. */
export async function removeFromPhone(table: Id): Promise<void> {
  await tables.remove(table);
  forgetAbout(table);
}

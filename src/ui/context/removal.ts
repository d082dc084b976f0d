import type { Signal } from '@preact/signals';
import { secrets } from '../../app/library/secrets.ts';
import { tables } from '../../app/tables.ts';
import type { Id } from '../../log/ids.ts';
import { forgetAbout, preference } from '../kit/remembered.ts';

/** By table. Only d0 knows what is in them. */
export const keptBids: Signal<Record<Id, unknown>> = preference('sealed bids', {});

/** Removes a table, and all that this phone kept about it outside its log. */
export async function removeFromPhone(table: Id): Promise<void> {
  await tables.remove(table);
  secrets.value = secrets.peek().filter((secret) => secret.table !== table);
  const { [table]: _, ...others } = keptBids.peek();
  keptBids.value = others;
  forgetAbout(table);
}

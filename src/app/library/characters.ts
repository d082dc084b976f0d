import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Id } from '../../log/ids.ts';
import { type Shelf, shelf } from '../../storage/shelf.ts';
import { loader } from '../release/loader.ts';

/** A Persistent Fantasy sheet that belongs to this phone, and to no table. */
export interface KeptCharacter {
  format: 1;
  /** A copy has the id that its character has at its table, so that keeping it again updates it. */
  id: Id;
  name: string;
  strives: string;
  traits: { name: string; value: number }[];
}

export const myCharacters: Shelf<KeptCharacter> = shelf('fantasy-characters');

const fantasySheets = loader(() => import('../../games/fantasy/loose-sheet.ts'), 'fantasy');

/** Loaded on demand, since the backup screen is shared with tables of the other game. */
export async function keptSchema(): Promise<v.GenericSchema<unknown, KeptCharacter>> {
  const { looseSheet } = await fantasySheets.get();
  return v.object({ format: v.literal(1), id: field.id, ...looseSheet.entries, name: field.words });
}

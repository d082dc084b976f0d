import { type Shelf, shelf } from '../storage/shelf.ts';
import type { Id } from '../table/ids.ts';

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

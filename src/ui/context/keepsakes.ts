import type { KeptCharacter } from '../../app/library/characters.ts';
import type { Id } from '../../log/ids.ts';
import type { NewEvent } from '../../log/kind.ts';
import type { Other } from '../../table/bring.ts';
import type { Cards, CharacterCard } from '../../table/card/card.ts';
import type { TableState } from '../../table/state.ts';
import type { Lore } from '../../table/world/lore.ts';

/** What of a game's table can go on to another. */
export interface Keepsakes<State extends TableState = TableState> {
  cards: Cards<State>;
  lore: Lore<State>;
  /** The events that a new age begins with. */
  heritage(from: Other<State>, hand?: readonly { sheet: { id: Id }; entries: unknown[] }[]): NewEvent[];
  /** For the game whose sheets a phone can keep with no table. */
  looseCard?(sheet: KeptCharacter): CharacterCard;
  /** For a game in which characters are left to the world. */
  bequests?(state: State): { sheet: { id: Id }; entries: unknown[] }[];
}

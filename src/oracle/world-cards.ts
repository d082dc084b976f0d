// A card from the world is an ordinary entry whose `table` is the page's id.
import type { Action } from '../log/gate.ts';
import type { TableState } from '../table/state.ts';
import { gistOf, type Page } from '../table/world/page.ts';
import type { Entry } from './entry.ts';
import { type OracleState, SourceWeighed } from './events.ts';
import type { Roll } from './random-table.ts';

/** Weighed as a deck is. Any weight but 0 deals one card. */
export const WORLD_DECK = 'deck:world';

export const dealsFromWorld = ({ oracle }: OracleState): boolean => oracle.weights[WORLD_DECK] !== 0;

export const dealFromWorld =
  (deals: boolean): Action<OracleState> =>
  () => [SourceWeighed.create({ source: WORLD_DECK, weight: +deals })];

export const isWorldCard = ({ characters, pages, notes }: TableState, { table }: Entry): boolean =>
  table in characters || table in pages || table in notes;

/** The people, places and things from before today's session that are not in it yet. */
export function worldCards(state: TableState, pages: readonly Page[]): Entry[] {
  const hasPast = Object.values(state.sessions).some(({ ended }) => ended);
  const isPast = ({ sessions }: Page): boolean =>
    sessions.length > 0 ? sessions.every(({ id }) => state.sessions[id]?.ended !== false) : hasPast;
  return pages
    .filter((page) => page.topic !== 'lore' && isPast(page))
    .map((page) => ({
      table: page.id,
      source: state.name,
      row: 0,
      text: [page.name, gistOf(page)].filter(Boolean).join(': '),
      // A character has a sheet already, and picking it here would make a second.
      characters: page.form === 'note' && page.topic === 'person' ? [page.name] : [],
    }));
}

/** One that is not among those drawn, if there is any. */
export function pickCard(cards: readonly Entry[], drawn: readonly Entry[], roll: Roll): Entry[] {
  const left = cards.filter(({ table }) => !drawn.some((entry) => entry.table === table));
  return left.length > 0 ? left.splice(roll(left.length) - 1, 1) : [];
}

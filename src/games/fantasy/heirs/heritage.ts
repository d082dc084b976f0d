import type { NewEvent } from '../../../log/kind.ts';
import { carryOracle } from '../../../oracle/carrying.ts';
import { carryPages } from '../../../table/age/carrying.ts';
import type { Other } from '../../../table/bring.ts';
import { PronounsGiven, pronounsOf } from '../../../table/care/pronouns.ts';
import { carryHouse } from '../house.ts';
import { carriedLore } from '../lore.ts';
import { OptionsSet } from '../options.ts';
import { type FantasyState, playerCalled, storedName, traitsOf } from '../state.ts';
import { CharactersCarried } from './carried.ts';
import { type Bequest, leftToWorld } from './leaving.ts';

function carryCharacters(state: FantasyState, hand: readonly Bequest[]): NewEvent[] {
  const characters = hand.map(({ sheet }) => {
    const { id, npc, seat } = sheet;
    const words = (['name', 'strives'] as const).map((part) => {
      return { part, text: sheet[part].value, version: sheet[part].version, saw: [] };
    });
    const traits = traitsOf(sheet).map(({ id, value, version }) => ({ trait: id, value, version, saw: [] }));
    return { id, npc, words, traits, seat, by: storedName(playerCalled(state, id)) };
  });
  const dealt = new Set(hand.flatMap(({ entries }) => entries.map(({ id }) => id)));
  let latest = 0;
  // Entries are placed by their times, so an order set by hand is written into those.
  const entries = state.list
    .filter(({ id }) => dealt.has(id))
    .map(({ id, character, time }) => {
      latest = Math.max(latest, time);
      return { id, character, time: latest };
    });
  const pronouns = characters
    .map(({ id }) => ({ of: id, text: pronounsOf(state, id) }))
    .flatMap((given) => (given.text ? PronounsGiven.create(given) : []));
  return hand.length > 0 ? [CharactersCarried.create({ characters, entries }), ...pronouns] : [];
}

/** What a fresh table inherits from this one. `hand` is its share of the characters left to the world. */
export const heritageOf = (
  from: Other<FantasyState>,
  hand: readonly Bequest[] = leftToWorld(from.state),
): NewEvent[] => [
  OptionsSet.create(from.state.options),
  ...carryHouse(from.state),
  ...carryOracle(from.state),
  ...carryPages(from, carriedLore),
  ...carryCharacters(from.state, hand),
];

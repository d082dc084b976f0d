import type { Telling } from '../../log/telling.ts';
import { minorTelling, telling } from '../../log/telling.ts';
import { CharacterHanded, CharacterMade, CharacterRetired, CharacterWritten } from '../../table/character/events.ts';
import type { GameRules } from '../../table/game.ts';
import { SnapshotArrived } from '../../table/snapshot/arrival.ts';
import type { TableState } from '../../table/state.ts';
import { traitLine } from '../../table/story/story.ts';
import { joined, t } from '../../words/t.ts';
import { nameOf, seatName, wording } from '../context/names.ts';
export const characterTellings = (game: GameRules, runner: () => string): Telling<TableState>[] => [
  minorTelling(CharacterMade, (_, state: TableState, { makes }) =>
    t('{name} appeared.', { name: nameOf(state, makes) }),
  ),
  telling(CharacterMade, ({ named, seat, traits: given, aim, deck = [] }, state: TableState, { id, makes }) => {
    if (!named || id !== makes) return null;
    const [player, name] = [seat ? seatName(state, seat) : runner(), nameOf(state, makes)];
    const traits = joined(
      given.map((trait) => traitLine(game, wording, { deck }, trait)),
      ', ',
    );
    const made = traits
      ? t('{player} made {name}: {traits}.', { player, name, traits })
      : t('{player} made {name}.', { player, name });
    return aim ? `${made} ${t('They strive for “{aim}”.', { aim })}` : made;
  }),
  telling(CharacterWritten, ({ character, field, text }, state: TableState) => {
    if (field === 'aim')
      return text ? t('{name} now strives for “{aim}”.', { name: nameOf(state, character), aim: text }) : null;
    const seat = state.characters[character]?.seat;
    return t('{player}’s character was named {name}.', { player: seat ? seatName(state, seat) : runner(), name: text });
  }),
  telling(CharacterHanded, ({ character, seat }, state: TableState) =>
    t('{player} took over {name}.', {
      player: seat ? seatName(state, seat) : runner(),
      name: nameOf(state, character),
    }),
  ),
  telling(CharacterRetired, ({ character, retired }, state: TableState) => {
    const name = nameOf(state, character);
    return retired ? t('{name} retired.', { name }) : t('{name} came out of retirement.', { name });
  }),
  telling(SnapshotArrived, ({ from, by, seat, characters, items, pages, fresh }, state: TableState) => {
    if (pages.length > 0)
      return t('{n, plural, one {# page} other {# pages}} came from “{table}”.', { n: pages.length, table: from });
    if (by === 'inheritance')
      return t('{names} had been left for others to adopt.', { names: characters.map(({ id }) => nameOf(state, id)) });
    const things = characters.map(({ id }) =>
      fresh.includes(id) ? nameOf(state, id) : t('news of {name}', { name: nameOf(state, id) }),
    );
    const n = game.list ? items.filter(({ id }) => fresh.includes(id)).length : 0;
    if (n > 0) things.push(t('{n, plural, one {# List entry} other {# List entries}}', { n }));
    if (things.length === 0) things.push(t('news'));
    return t('{player} brought {things} on a card.', { player: seat ? seatName(state, seat) : runner(), things });
  }),
];

import { OracleDrawn } from '../../../games/fantasy/opening/drawn.ts';
import { PlayBegun, SituationWritten } from '../../../games/fantasy/opening/opening.ts';
import { CharactersReturned } from '../../../games/fantasy/opening/returning.ts';
import { CharacterCast, RoleLeft, takerOf } from '../../../games/fantasy/opening/roles.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { minorTelling, type Telling, telling } from '../../../log/telling.ts';
import { plain } from '../../../log/text.ts';
import { archetypeOf } from '../../../oracle/parts.ts';
import { t, translate } from '../../../words/t.ts';
import { nameOf, playerOf } from '../../context/names.ts';
import { quoted } from '../words/conflict.ts';

export const openingTellings: Telling<FantasyState>[] = [
  telling(OracleDrawn, ({ add, drop }) => {
    const said = add.map(({ text }) => quoted(translate(text)));
    if (drop && said.length === 0) return t('One entry of the draw was put aside.');
    return [drop ? t('One entry was drawn again:') : t('The oracle said:'), ...said].join('\n');
  }),
  telling(CharactersReturned, ({ back, away }, state: FantasyState, { id }) => {
    const withPlayer = (character: string): string => `${nameOf(state, character)} (${playerOf(state, character)})`;
    const names = back
      .filter(({ entry }) => state.crosses[entry]?.some(({ cause }) => cause === id))
      .map(({ character }) => withPlayer(character));
    if (names.length === 0) return null;
    const returned = t('{names} returned from the List, and {n, plural, one {was} other {were}} crossed off.', {
      names,
      n: names.length,
    });
    if (away.length === 0) return returned;
    const kept = t(
      '{names} kept {n, plural, one {a place, the player} other {their places, the players}} being away.',
      { names: away.map(withPlayer), n: away.length },
    );
    return `${returned} ${kept}`;
  }),
  telling(CharacterCast, ({ session, character, part }, state: FantasyState, { id, action }) => {
    const [player, name] = [playerOf(state, character), nameOf(state, character)];
    if ((takerOf(state, session, part) ?? character) !== character)
      return t('{player} picked {part} too, who was taken.', { player, part: translate(part) });
    if (part && !plain(translate(part)).includes(plain(archetypeOf(name))))
      return t('{name} was {part}.', { name, part: translate(part) });
    // The line before it, of the same tap, has said who made or took over the character.
    return id === action ? t('{player} played {name}.', { player, name }) : null;
  }),
  telling(RoleLeft, ({ character }, state: FantasyState) =>
    t('{name} was set aside for the session.', { name: nameOf(state, character) }),
  ),
  telling(SituationWritten, ({ text }) =>
    text ? t('The situation: {text}', { text }) : t('The situation was rubbed out.'),
  ),
  minorTelling(PlayBegun, () => t('Play began.')),
];

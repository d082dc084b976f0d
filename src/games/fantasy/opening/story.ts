import { archetypeOf } from '../../../oracle/parts.ts';
import { minorTelling, type Telling, telling } from '../../../table/story.ts';
import { listed, plain } from '../../../table/words.ts';
import { type FantasyState, nameOf, playerOf } from '../state.ts';
import { OracleDrawn } from './drawn.ts';
import { PlayBegun, SituationWritten } from './opening.ts';
import { CharactersReturned } from './returning.ts';
import { CharacterCast, RoleLeft, takerOf } from './roles.ts';

export const openingStory: Telling<FantasyState>[] = [
  telling(OracleDrawn, ({ add, drop }) => {
    const said = add.map(({ text }) => `\n“${text}”`).join('');
    if (!drop) return `The oracle said:${said}`;
    return said ? `One entry was drawn again:${said}` : 'One entry of the draw was put aside.';
  }),
  telling(CharactersReturned, ({ back, away }, state: FantasyState, { id }) => {
    const withPlayers = (characters: string[]): string =>
      listed(characters.map((character) => `${nameOf(state, character)} (${playerOf(state, character)})`));
    const crossed = back.filter(({ entry }) => state.crosses[entry]?.some(({ cause }) => cause === id));
    if (crossed.length === 0) return null;
    const were = crossed.length > 1 ? 'were' : 'was';
    const returned = `${withPlayers(crossed.map(({ character }) => character))} returned from the List, and ${were} crossed off.`;
    if (away.length === 0) return returned;
    return `${returned} ${withPlayers(away)} kept ${away.length > 1 ? 'their places, the players' : 'a place, the player'} being away.`;
  }),
  telling(CharacterCast, ({ session, character, part }, state: FantasyState, { id, action }) => {
    const [player, name] = [playerOf(state, character), nameOf(state, character)];
    if ((takerOf(state, session, part) ?? character) !== character)
      return `${player} picked ${part} too, who was taken.`;
    if (part && !plain(part).includes(plain(archetypeOf(name)))) return `${name} was ${part}.`;
    // The line before it, of the same tap, has said who made or took over the character.
    return id === action ? `${player} played ${name}.` : null;
  }),
  telling(
    RoleLeft,
    ({ character }, state: FantasyState) => `${nameOf(state, character)} was set aside for the session.`,
  ),
  telling(SituationWritten, ({ text }) => (text ? `The situation: ${text}` : 'The situation was rubbed out.')),
  minorTelling(PlayBegun, () => 'Play began.'),
];

import { seatName } from '../../../table/state.ts';
import { type Telling, telling } from '../../../table/story.ts';
import { listed } from '../../../table/words.ts';
import { type FantasyState, nameOf } from '../state.ts';
import { CharacterAdopted } from './adoption.ts';
import { CharactersCarried } from './carried.ts';
import { CharacterLeft } from './leaving.ts';

export const heirsStory: Telling<FantasyState>[] = [
  telling(CharactersCarried, ({ characters }, state: FantasyState) => {
    return `${listed(characters.map(({ id }) => nameOf(state, id)))} had been left to the world.`;
  }),
  telling(CharacterLeft, ({ character, seat, left }, state: FantasyState) => {
    const name = nameOf(state, character);
    return left ? `${name} was left to the world.` : `${seatName(state, seat)} kept ${name} after all.`;
  }),
  telling(CharacterAdopted, ({ character, seat }, state: FantasyState) => {
    const isFirst = state.characters[character]?.seat === seat;
    return `${seatName(state, seat)} adopted ${nameOf(state, character)}${isFirst ? '' : ' too, who was taken'}.`;
  }),
];

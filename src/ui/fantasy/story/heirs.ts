import { CharacterAdopted } from '../../../games/fantasy/heirs/adoption.ts';
import { CharactersCarried } from '../../../games/fantasy/heirs/carried.ts';
import { CharacterLeft } from '../../../games/fantasy/heirs/leaving.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { type Telling, telling } from '../../../log/telling.ts';
import { t } from '../../../words/t.ts';
import { seatName } from '../../context/names.ts';
import { nameOf } from '../words/names.ts';

export const heirsStory: Telling<FantasyState>[] = [
  telling(CharactersCarried, ({ characters }, state: FantasyState) =>
    t('{names} had been left to the world.', { names: characters.map(({ id }) => nameOf(state, id)) }),
  ),
  telling(CharacterLeft, ({ character, seat, left }, state: FantasyState) => {
    const name = nameOf(state, character);
    return left
      ? t('{name} was left to the world.', { name })
      : t('{player} kept {name} after all.', { player: seatName(state, seat), name });
  }),
  telling(CharacterAdopted, ({ character, seat }, state: FantasyState) => {
    const [player, name] = [seatName(state, seat), nameOf(state, character)];
    return state.characters[character]?.seat === seat
      ? t('{player} adopted {name}.', { player, name })
      : t('{player} adopted {name} too, who was taken.', { player, name });
  }),
];

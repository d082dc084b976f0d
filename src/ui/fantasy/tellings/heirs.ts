import { CharacterAdopted } from '../../../games/fantasy/heirs/adoption.ts';
import { CharacterLeft } from '../../../games/fantasy/heirs/leaving.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { type Telling, telling } from '../../../log/telling.ts';
import { t } from '../../../words/t.ts';
import { nameOf, seatName } from '../../context/names.ts';

export const heirsTellings: Telling<FantasyState>[] = [
  telling(CharacterLeft, ({ character, seat, left }, state: FantasyState) => {
    const name = nameOf(state, character);
    return left
      ? t('{name} was left for others to adopt.', { name })
      : t('{player} kept {name} after all.', { player: seatName(state, seat), name });
  }),
  telling(CharacterAdopted, ({ character, seat }, state: FantasyState) => {
    const [player, name] = [seatName(state, seat), nameOf(state, character)];
    return state.characters[character]?.seat === seat
      ? t('{player} adopted {name}.', { player, name })
      : t('{player} adopted {name} too, who was taken.', { player, name });
  }),
];

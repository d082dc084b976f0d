import { gm } from '../../../games/fantasy/alone/gm.ts';
import type { FantasyScript } from '../../../games/fantasy/alone/script.ts';
import { isOut } from '../../../games/fantasy/harm.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import type { Tours } from '../../context/tour.ts';
import { aloneTour } from '../../tour/alone.tsx';
import { Contest, Options } from './Contest.tsx';
import { example } from './example.ts';
import { hint } from './hint.ts';
import { Moral, Upshot } from './Upshot.tsx';

export const tours: Tours<FantasyState> = {
  example,
  alone: aloneTour({
    ...{ gm, hint, Options, Contest, Upshot, Moral },
    cutShort: (state, { script, session, hero, played }) =>
      isOut(state, session, hero) && played.at(-1)?.scene !== script.scenes.at(-1) && (script as FantasyScript).out,
  }),
};

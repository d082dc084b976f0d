import { st } from '../../../games/d0/alone/st.ts';
import type { D0State } from '../../../games/d0/state.ts';
import type { Tours } from '../../context/tour.ts';
import { aloneTour } from '../../tour/alone.tsx';
import { Contest } from './Contest.tsx';
import { example } from './example.ts';
import { hint } from './hint.ts';
import { Moral, Upshot } from './Upshot.tsx';

export const tours: Tours<D0State> = { example, alone: aloneTour({ gm: st, hint, Contest, Upshot, Moral }) };

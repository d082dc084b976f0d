import type { Id } from '../../../log/ids.ts';

/** The sheet that is open over the play screen. */
export type Asking =
  | { about: 'more' | 'tie' }
  | { about: 'attempt' | 'sacrifice' | 'refresh'; character: Id }
  | { about: 'consequence'; character: Id; auction: Id }
  | { about: 'trait'; character: Id; trait: Id }
  | { about: 'price'; character: Id; text: string };

export type Ask = (asking: Asking) => void;

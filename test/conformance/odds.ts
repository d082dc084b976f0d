import { spreadOf } from '../../src/games/fantasy/odds/odds.ts';

export const oddsAnswers = {
  odds: ({ a, b }) =>
    Object.fromEntries(
      spreadOf(
        [
          { side: 'a', ...a },
          { side: 'b', ...b },
        ],
        'a',
      ),
    ),
};

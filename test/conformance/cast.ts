import { casting, returningIn } from '../../src/games/fantasy/opening/casting.ts';

export const castAnswers = {
  cast({ entries, present }) {
    const crossed = returningIn(casting(entries, present));
    return { returning: crossed.map((at) => entries[at].character), crossed };
  },
};

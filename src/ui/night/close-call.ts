import type { Id } from '../../log/ids.ts';
import type { GameRules, Rolled } from '../../table/game.ts';
import type { TableState } from '../../table/state.ts';
import { isContest } from '../../table/story/moment.ts';
import type { Story } from '../../table/story/story.ts';
import { locale } from '../../words/t.ts';

/** One character's dice, or else its bid. */
export interface Hand {
  character: Id;
  name: string;
  won: boolean;
  dice: { face: number; fate: 'winning' | 'aside' | '' }[];
  bid: string;
}

/** Past this many doublings, a bid goes by its power of two. */
const SHORT = 19;

const bidText = (doublings: number): string =>
  doublings > SHORT ? `2^${doublings}` : (doublings && 2 ** doublings).toLocaleString(locale());

function fates({ dice, remaining, successes }: Rolled): Hand['dice'] {
  let kept = 0;
  return dice.map((face) => {
    if (remaining[kept] !== face) return { face, fate: 'aside' };
    return { face, fate: kept++ < successes ? 'winning' : '' };
  });
}

/** What everyone in a conflict or an auction put on the table, winners first. */
export function closeCallOf(state: TableState, game: GameRules, { moments }: Story, id: Id): Hand[] {
  const { who = [], names = [], winners = 0, bids } = moments.find((one) => one.id === id && isContest(one)) ?? {};
  const rolls = game.rollOf?.(state, id) ?? [];
  return who
    .map((character, at): Hand => {
      const roll = rolls.find((one) => one.character === character);
      const shown = { dice: roll ? fates(roll) : [], bid: bids ? bidText(bids[at] ?? 0) : '' };
      return { character, name: names[at] ?? '', won: at < winners, ...shown };
    })
    .filter(({ dice, bid }) => bid || dice.length > 0);
}

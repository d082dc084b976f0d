import type { Guide } from '../../table/guide.ts';
import { sessionOf } from '../../table/sessions.ts';
import { bidOf, lastAnnounced, openAuctions } from './auctions.ts';
import { clockOf, storytellerOf } from './clock.ts';
import { owedTraits } from './rolls.ts';
import type { D0State } from './state.ts';

export const guide: Guide<D0State> = {
  move(state, seat, table) {
    const auction = openAuctions(state, clockOf(state, seat, table), table).at(-1);
    if (storytellerOf(state, seat) === seat) return auction ? { text: 'weigh the bids', page: 'play' } : null;
    const mine = Object.values(state.characters).filter((character) => !character.retired && character.seat === seat);
    if (mine.length === 0) return { text: 'write your character', page: 'write', alsoOn: ['play', 'me'] };
    if (auction)
      return { text: mine.some(({ id }) => bidOf(auction, id)) ? 'bid your traits' : 'join the auction', page: 'play' };
    return mine.some((character) => owedTraits(character).length > 0)
      ? { text: 'roll to refresh', page: 'play' }
      : null;
  },
  place(state, seat, table) {
    const clock = clockOf(state, seat, table);
    const open = openAuctions(state, clock, table).at(-1);
    const session = sessionOf(state, seat)?.id;
    // The announcement moves nobody: whoever left the auction's screen did so on purpose.
    const key = open?.id ?? (session && (lastAnnounced(state, clock, table)?.id ?? session));
    return key ? { key: `play ${key}`, page: 'play' } : null;
  },
};

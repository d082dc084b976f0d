import { say } from '../../log/message.ts';
import type { Guide } from '../../table/guide.ts';
import { sessionOf } from '../../table/sessions.ts';
import { bidOf, lastAnnounced, openAuctions } from './auctions.ts';
import { clockOf, storytellerOf } from './clock.ts';
import { owedTraits } from './rolls.ts';
import type { D0State } from './state.ts';

export const guide: Guide<D0State> = {
  move(state, seat, table) {
    const auction = openAuctions(state, clockOf(state, seat, table), table).at(-1);
    if (storytellerOf(state, seat) === seat) {
      if (auction) return { text: say('move.weigh'), page: 'play' };
      // d0 can do without one, but a convention's board and its next slot go by sessions.
      const isDue = state.convention.origin && Object.keys(state.sessions).length === 0;
      return isDue ? { text: say('move.start'), page: 'table' } : null;
    }
    const mine = Object.values(state.characters).filter((character) => !character.retired && character.seat === seat);
    if (mine.length === 0) return { text: say('move.pick'), page: 'pick', alsoOn: ['play', 'me'] };
    if (auction)
      return {
        text: mine.some(({ id }) => bidOf(auction, id)) ? say('move.bid') : say('move.join'),
        page: 'play',
      };
    return mine.some((character) => owedTraits(character).length > 0)
      ? { text: say('move.refresh'), page: 'play' }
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

import { bidOf, lastAnnounced, openAuctions } from '../../games/d0/auctions.ts';
import { clockOf, storytellerOf } from '../../games/d0/clock.ts';
import { owedTraits } from '../../games/d0/rolls.ts';
import type { D0State } from '../../games/d0/state.ts';
import type { Guide } from '../../table/guide.ts';
import { sessionOf } from '../../table/sessions.ts';
import { t } from '../../words/t.ts';

export const guide: Guide<D0State> = {
  move(state, seat, table) {
    const auction = openAuctions(state, clockOf(state, seat, table), table).at(-1);
    if (storytellerOf(state, seat) === seat) {
      if (auction) return { text: t('weigh the bids'), page: 'play' };
      // d0 can do without one, but a convention's board and its next slot go by sessions.
      const isDue = state.convention.origin && Object.keys(state.sessions).length === 0;
      return isDue ? { text: t('start the session'), page: 'table' } : null;
    }
    const mine = Object.values(state.characters).filter((character) => !character.retired && character.seat === seat);
    if (mine.length === 0) return { text: t('write your character'), page: 'write', alsoOn: ['play', 'me'] };
    if (auction)
      return {
        text: mine.some(({ id }) => bidOf(auction, id)) ? t('bid your traits') : t('join the auction'),
        page: 'play',
      };
    return mine.some((character) => owedTraits(character).length > 0)
      ? { text: t('roll to refresh'), page: 'play' }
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

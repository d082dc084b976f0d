import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, isRefusal, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { notify } from '../../log/notices.ts';
import { markPlayed } from '../../table/character/edits.ts';
import { called, calledBy } from '../../table/character/record.ts';
import { auctionFor, bidOf, findAuction, inAuction, isOpen, takesWeighing, whileOpen } from './auctions.ts';
import { barToBidding, barToLeaving, barToMove, checkMove } from './moves.ts';
import { isRuling, type Move, moveSchema, movesOf, offerFrom, play } from './offer.ts';
import { withCharacter } from './sheet.ts';
import type { Auction, Bid, Character, D0State, Offer } from './state.ts';

/** Whatever a character does in an auction makes them a bidder. */
export function seatBidder(state: D0State, auction: Auction, character: Character): Bid {
  const held = bidOf(auction, character.id);
  if (held) return held;
  const bid: Bid = {
    character: character.id,
    declared: '',
    stays: false,
    traits: [],
    sacrifices: [],
    bound: [],
    fixed: {},
    envelopes: [],
    reply: null,
  };
  auction.bids.push(bid);
  character.clock = auction.clock;
  markPlayed(state, character.id, auction.id);
  return bid;
}

const contentOf = ({ traits, sacrifices }: Offer): string =>
  JSON.stringify([
    traits.map(({ trait, struck }) => `${trait} ${struck === null}`).sort(),
    sacrifices.map(({ text, doublings }) => `${text} ${doublings}`).sort(),
  ]);

/** Whether the announcement counted the bid as it now stands. */
function wasCounted({ outcome, seal }: Auction, bid: Bid): boolean {
  const [final, copy] = outcome?.bids.filter(({ character }) => character === bid.character) ?? [];
  if (!outcome || !final) return !outcome;
  // Two bidders who have since been merged.
  if (copy) return true;
  if (bid.envelopes.length > 0) return bid.envelopes.every(({ id }) => outcome.envelopes.includes(id));
  // The rulings of a sealed auction are in no event before the announcement.
  const read = (offer: Offer): string => contentOf(seal ? offerFrom(undefined, movesOf(offer)) : offer);
  return read(final) === read(bid);
}

/** With no auction, the bid is for one that ended long ago. */
export function noteIfLate(state: D0State, id: Id, auction: Auction | undefined, character: Id): void {
  const key = `late ${id} ${character}`;
  const bid = bidOf(auction, character);
  if (auction ? !bid || wasCounted(auction, bid) : !state.past[id]) {
    delete state.notices[key];
    return;
  }
  const name = called(state, character);
  const text = state.characters[character]?.merged
    ? say('notice.d0.other-bid', { name })
    : say('notice.d0.late-bid', { name });
  notify(state, { key, text, page: 'history' });
}

export const bidder = { auction: field.id, character: field.id };

export function changeBid(
  state: D0State,
  body: { auction: Id; character: Id },
  change: (bid: Bid, character: Character, auction: Auction) => void,
): void {
  const character = need(state.characters[body.character]);
  const auction = auctionFor(state, body.auction);
  if (auction) change(seatBidder(state, auction, character), character, auction);
  if (!auction || auction.outcome) noteIfLate(state, body.auction, auction, character.id);
}

export const Declared = defineKind({
  type: 'bid.declare',
  label: say('kind.d0.bid.declare'),
  schema: v.object({ ...bidder, text: field.words, saw: field.words }),
  scope: ({ auction }) => auction,
  apply(state: D0State, body, { id }): void {
    changeBid(state, body, (bid, character) => {
      const { text, saw } = body;
      bid.stays = true;
      // Joining with no words must not wipe those that another phone wrote.
      if (text === saw) return;
      if (![saw, text, ''].includes(bid.declared)) {
        const both = say('notice.d0.rival-attempt', {
          name: called(state, character.id),
          merged: String(character.merged),
          text: bid.declared,
        });
        notify(state, { key: `rival ${id}`, text: both, page: 'play' });
      }
      bid.declared = text;
    });
  },
});

export const BidChanged = defineKind({
  type: 'bid.move',
  label: say('kind.d0.bid.move'),
  schema: v.object({ ...bidder, move: moveSchema }),
  scope: ({ auction }) => auction,
  takes: takesWeighing,
  holds(state: D0State, { auction: id, character, move }, { table }): boolean {
    const [auction, sheet] = [findAuction(state, id), state.characters[character]];
    return isRuling(move) || (!!sheet && !barToMove(state, table, sheet, auction, move, bidOf(auction, character)));
  },
  apply(state: D0State, body): void {
    changeBid(state, body, (bid, character, auction) => {
      play(bid, character, body.move, auction.strikes);
      const isEmpty = !bid.stays && bid.traits.length + bid.sacrifices.length + bid.envelopes.length === 0;
      if (isEmpty && isOpen(auction)) auction.bids = auction.bids.filter((other) => other !== bid);
    });
  },
});

export const BidderLeft = defineKind({
  type: 'bid.leave',
  label: say('kind.d0.bid.leave'),
  schema: v.object(bidder),
  scope: ({ auction }) => auction,
  takes: takesWeighing,
  apply(state: D0State, { auction: id, character }): void {
    const auction = auctionFor(state, id);
    if (auction && isOpen(auction)) auction.bids = auction.bids.filter((bid) => bid.character !== character);
  },
});

/** With no words, it only joins: a bid of nothing. A null auction opens a new one. */
export const declare = (auctionId: Id | null, id: Id, text: string = ''): Action<D0State> =>
  withCharacter(id, (character) =>
    inAuction(auctionId, (auction, held) => () => {
      const bid = bidOf(held, id);
      const barred = bid ? undefined : barToBidding(character, held);
      return barred ?? [Declared.create({ auction, character: id, text, saw: bid?.declared ?? '' })];
    }),
  );

/** A move in an open auction. A null auction opens a new one. */
export const makeMove = (auctionId: Id | null, id: Id, move: Move): Action<D0State> =>
  withCharacter(id, (character) =>
    inAuction(auctionId, (auction, held) => (...given) => {
      if (held?.seal) return refuse('sealed', say('d0.sealed'));
      const bid = bidOf(held, id);
      const moved = [BidChanged.create({ auction, character: id, move })];
      if (isRuling(move))
        return bid ? moved : refuse('no-bid', say('d0.not-bidder', { name: calledBy(character.name.value) }));
      const checked = checkMove(character, held, move, bid)(...given);
      return isRefusal(checked) ? checked : moved;
    }),
  );

export const leaveAuction = (auction: Id, character: Id): Action<D0State> =>
  whileOpen(auction, (held) => () => barToLeaving(held) ?? [BidderLeft.create({ auction, character })]);

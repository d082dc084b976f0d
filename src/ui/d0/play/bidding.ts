// One way for the screen to bid, whether moves go into the log (open) or stay on this phone (sealed).
import { appraiseAll, type Reading } from '../../../games/d0/announce.ts';
import { bidOf } from '../../../games/d0/auctions.ts';
import { makeMove } from '../../../games/d0/bids.ts';
import type { Move } from '../../../games/d0/offer.ts';
import type { Auction, Bid, Character, FinalBid, Offer } from '../../../games/d0/state.ts';
import type { Id } from '../../../log/ids.ts';
import type { Step } from '../../context/Undo.tsx';
import type { AtD0 } from '../use-d0.ts';

export interface Bidding {
  /** Undefined between auctions: the first move opens one. */
  auction: Auction | undefined;
  /** The bids that this phone may see. */
  seen: FinalBid[];
  /** All the bids are among them, so there is a leader, and the ST can rule. */
  inView: boolean;
  reading?: Reading;
  /** No move can be made just yet. */
  waits?: boolean;
  /** What is being bid from this phone. */
  offerOf(character: Character): Offer;
  /** Falsy when it was refused. */
  move(character: Character, move: Move): Promise<unknown>;
  /** The latest that is in no event, for Undo. */
  lastTap?: Step;
  sealed?: {
    holdsKey: boolean;
    unreadable: Id[];
    isUnsent(character: Character): boolean;
    /** Sealed on this phone, and the ST's is not known to have it. */
    isOnItsWay(bid: Bid): boolean;
    cameLate(bid: Bid): boolean;
    send(character: Character): Promise<unknown>;
    read(): Promise<unknown>;
    /** The ST's rulings, sealed to each bidder. */
    replies(): Record<Id, string>;
  };
}

export const openBidding = ({ state, act }: AtD0, auction: Auction | undefined): Bidding => ({
  auction,
  seen: auction ? appraiseAll(state, auction) : [],
  inView: true,
  offerOf: ({ id }) => bidOf(auction, id) ?? { traits: [], sacrifices: [] },
  move: ({ id }, move) => act(makeMove(auction?.id ?? null, id, move)),
});

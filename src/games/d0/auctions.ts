// Opening an auction, and everything about it short of its bids and its announcement.

import * as v from 'valibot';
import type { TableEvent } from '../../log/event.ts';
import * as field from '../../log/fields.ts';
import { type Action, isRefusal, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { notify } from '../../log/notices.ts';
import { findTwins, type Twins } from '../../table/twins.ts';
import { clockOf, frameOf } from './clock.ts';
import * as own from './fields.ts';
import type { Auction, Bid, D0State } from './state.ts';

/** How many ended auctions stay whole in the state, for late bids and for showing. The log has them all. */
const KEPT = 40;

export const isOpen = ({ outcome, calledOff }: Auction): boolean => !outcome && !calledOff;

/** Opened by a stray tap that was taken back. It stays out of sight, unless a bid for it arrives. */
export const isIdle = (auction: Auction): boolean =>
  isOpen(auction) && !auction.seal && auction.bids.length + Object.keys(auction.strikes).length === 0;

export const findAuction = (state: D0State, id: Id | null): Auction | undefined =>
  state.auctions.findLast((auction) => auction.id === id);

export const bidOf = (auction: Auction | undefined, character: Id): Bid | undefined =>
  auction?.bids.find((bid) => bid.character === character);

/** One that was open when a session began goes on in it. One that was open when its session ended has lapsed. */
export const liveAuctions = (state: D0State, table: Id): Auction[] =>
  state.auctions.filter(
    (auction) => isOpen(auction) && (auction.clock === table || state.sessions[auction.clock]?.ended === false),
  );

export const openAuctions = (state: D0State, clock: Id, table: Id): Auction[] =>
  liveAuctions(state, table).filter(
    (auction) => (auction.clock === clock || auction.clock === table) && !isIdle(auction),
  );

export const lastAnnounced = (state: D0State, clock: Id, table: Id): Auction | undefined =>
  state.auctions.findLast((auction) => auction.outcome && (auction.clock === clock || auction.clock === table));

/** Whether its result is still the latest thing to have happened by this clock. */
export const isNews = (state: D0State, { weighed }: Auction, clock: Id): boolean =>
  weighed > Math.max(state.clocks[clock]?.ended ?? 0, state.sessions[clock]?.started ?? 0);

/** For `apply`. Undefined when the auction ended long ago. */
export const auctionFor = (state: D0State, id: Id): Auction | undefined =>
  id in state.past ? undefined : need(findAuction(state, id));

/** Puts it after those that ended before it, and lets the oldest go. */
export function shelve(state: D0State, auction: Auction): void {
  state.auctions = [...state.auctions.filter((other) => other !== auction), auction];
  for (const old of state.auctions.filter((other) => !isOpen(other) || isIdle(other)).slice(0, -KEPT)) {
    state.past[old.id] = old.outcome?.winner ?? null;
    state.auctions.splice(state.auctions.indexOf(old), 1);
  }
}

export const AuctionOpened = defineKind({
  type: 'auction.open',
  label: say('kind.d0.auction.open'),
  schema: v.object({ clock: field.id, frame: own.tally, saw: field.list(field.id) }),
  shared: true,
  apply(state: D0State, { clock, frame, saw }, { makes: id, time, device }): void {
    if (id in state.past || findAuction(state, id)) return;
    const fresh = {
      weighed: 0,
      bids: [],
      strikes: {},
      seal: null,
      round: 0,
      raisers: [],
      outcome: null,
      calledOff: false,
    };
    state.auctions.push({ id, clock, frame, device, saw: [...saw], opened: time, ...fresh });
  },
});

/** For `takes`: later events of these types, in the same auction. */
export const laterInAuction =
  (...types: string[]) =>
  ({ auction }: { auction: Id }, { type, body }: TableEvent): boolean =>
    types.includes(type) && (body as { auction: Id }).auction === auction;

/** For `takes`: a tie or a result rests on every bid before it. */
export const takesWeighing = laterInAuction('auction.raise', 'auction.announce');

export function noteCalledOff(state: D0State, auction: Id): void {
  notify(state, {
    key: `off ${auction}`,
    text: say('notice.d0.off-but-announced'),
    page: 'history',
  });
}

export const AuctionCalledOff = defineKind({
  type: 'auction.off',
  label: say('kind.d0.auction.off'),
  schema: v.object({ auction: field.id }),
  scope: ({ auction }) => auction,
  effect: ({ auction }) => `off ${auction}`,
  apply(state: D0State, { auction: id }): void {
    const auction = auctionFor(state, id);
    if (auction?.outcome || state.past[id]) noteCalledOff(state, id);
    if (!auction || !isOpen(auction)) return;
    auction.calledOff = true;
    shelve(state, auction);
  },
});

export const whileOpen =
  (id: Id, action: (auction: Auction) => Action<D0State>): Action<D0State> =>
  (state, ...rest) => {
    const auction = findAuction(state, id);
    return auction && isOpen(auction) ? action(auction)(state, ...rest) : refuse('over', say('d0.over'));
  };

/**
 * Acts in an auction, or in a new one if `id` is null: nobody has to open an auction before bidding in it. The action
 * is handed the auction's id, and the auction itself unless it is new.
 */
export const inAuction = (id: Id | null, action: (id: Id, auction?: Auction) => Action<D0State>): Action<D0State> =>
  id === null
    ? (state, actor, history) => {
        const fresh = actor.newId();
        const drafts = action(fresh)(state, actor, history);
        if (isRefusal(drafts)) return drafts;
        const clock = clockOf(state, actor.seat, history.table);
        const frame = frameOf(state, clock);
        const known = state.auctions.filter(
          (other) => other.clock === clock && (isOpen(other) || other.frame === frame),
        );
        return [AuctionOpened.create({ clock, frame, saw: known.map((other) => other.id) }, fresh), ...drafts];
      }
    : whileOpen(id, (auction) => action(id, auction));

export const callOff = (auction: Id): Action<D0State> =>
  whileOpen(auction, () => () => [AuctionCalledOff.create({ auction })]);

/** Two that were opened apart in one frame, and are both still open or have the same bidders. */
export const twinAuctions = (state: D0State): Twins | undefined =>
  findTwins(state, state.auctions, (a, b) => {
    if (a.clock !== b.clock || a.frame !== b.frame || a.calledOff || b.calledOff) return false;
    if (a.device === b.device || a.saw.includes(b.id) || b.saw.includes(a.id) || isIdle(a) || isIdle(b)) return false;
    // Bids sealed to one phone cannot be read in another's auction.
    if (isOpen(a) && isOpen(b)) return !a.seal || !b.seal || a.seal.key === b.seal.key;
    const shared = a.bids.filter(({ character }) => bidOf(b, character)).length;
    return shared > 0 && shared === Math.min(a.bids.length, b.bids.length);
  });

/** A slow relay and two clocks that disagree, with room to spare. */
const TOGETHER_MS = 10_000;

/** Twins that need no asking about: both are open, and began within moments of each other. */
export function beganTogether(state: D0State, { earlier, later }: Twins): boolean {
  const [a, b] = [findAuction(state, earlier), findAuction(state, later)];
  return !!a && !!b && isOpen(a) && isOpen(b) && Math.abs(b.opened - a.opened) <= TOGETHER_MS;
}

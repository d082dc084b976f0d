// Ties, and the announcement: the one event that spends traits.

import * as v from 'valibot';
import type { TableEvent } from '../../log/event.ts';
import * as field from '../../log/fields.ts';
import { type Action, isRefusal, type Refusal, refuse } from '../../log/gate.ts';
import { effectId, type Id } from '../../log/ids.ts';
import { defineKind } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { notify } from '../../log/notices.ts';
import { called } from '../../table/character/record.ts';
import { addMoment } from '../../table/story/moment.ts';
import {
  auctionFor,
  bidOf,
  findAuction,
  isOpen,
  laterInAuction,
  noteCalledOff,
  shelve,
  whileOpen,
} from './auctions.ts';
import { noteIfLate, seatBidder } from './bids.ts';
import { frameOf } from './clock.ts';
import * as own from './fields.ts';
import { wait } from './frames.ts';
import { addMark } from './marks.ts';
import { appraise, bidDoublings, isBiddable } from './offer.ts';
import { RulingsSent } from './sealed.ts';
import { traitOf } from './sheet.ts';
import type { Auction, Character, D0State, FinalBid, Offer, Outcome } from './state.ts';
import { leadOf } from './value.ts';

const finalBid: v.GenericSchema<FinalBid> = v.object({
  character: field.id,
  traits: field.list(
    v.object({
      trait: field.effect,
      name: field.name,
      doublings: own.price,
      struck: v.nullable(own.short),
      rate: own.rate,
      uses: own.tally,
    }),
  ),
  sacrifices: field.list(
    v.object({ text: field.name, trait: v.nullable(field.effect), doublings: v.nullable(own.price) }),
  ),
});

function spend(state: D0State, auction: Auction, character: Character, bid: FinalBid, frame: number): void {
  const clock = state.clocks[auction.clock];
  for (const { trait: id, name, struck, rate, uses } of bid.traits) {
    const trait = traitOf(character, id);
    if (!trait || struck !== null || trait.spent?.auction === auction.id) continue;
    if (trait.spent || trait.uses > uses) {
      notify(state, {
        key: `twice ${auction.id} ${trait.id}`,
        text: say('notice.d0.bid-twice', { name: called(state, character.id), trait: name }),
        page: `character/${character.id}`,
      });
    }
    trait.uses++;
    trait.spent = { auction: auction.id, rate, waited: 0, earned: 0, rolled: 0 };
    // Another phone may have ended this frame before the announcement reached it.
    if (clock) wait(trait, (clock.reached[character.id] ?? 0) - frame, clock.model);
  }
}

function noteAnnouncedTwice(state: D0State, auction: Id, winner: Id): void {
  notify(state, {
    key: `announced ${auction}`,
    text: say('notice.d0.announced-twice', { name: called(state, winner) }),
    page: 'history',
  });
}

const valuesOf = (bids: readonly FinalBid[]): string =>
  String(bids.map((bid) => `${bid.character} ${bidDoublings(bid)}`).sort());

/** The state lets old auctions go, so their moments are taken down at once. */
function tell(state: D0State, event: TableEvent, auction: Auction, { bids, winner }: Outcome): void {
  const who = [...new Set([winner, ...bids.map(({ character }) => character)])];
  const add = (moment: Parameters<typeof addMoment>[2]): void => addMoment(state, event, moment, auction.clock);
  const attempts = who.map((character) => bidOf(auction, character)?.declared ?? '');
  const won = bids.find(({ character }) => character === winner)?.traits ?? [];
  const means = won.flatMap(({ name, struck }) => (struck === null ? name : []));
  const worths = who.map((id) => Math.max(0, ...bids.filter(({ character }) => character === id).map(bidDoublings)));
  const result = { winners: 1, losers: who.length - 1, margin: leadOf(bids, bidDoublings).margin, bids: worths };
  add({ id: auction.id, kind: 'auction', who, attempts, means, ...result });
  for (const { character, sacrifices } of bids) {
    const own = { of: auction.id, who: [character] };
    for (const { text, trait, doublings } of sacrifices) {
      if (doublings !== null) add({ ...own, kind: doublings ? 'sacrificed' : 'spared', words: text });
      const lost = doublings && trait && traitOf(state.characters[character], trait)?.value;
      if (lost) add({ ...own, kind: 'trait', change: [{ ...lost }, { ...lost, removed: true }] });
    }
  }
}

/** Every bid as it was then. Only this spends traits. */
export const Announced = defineKind({
  type: 'auction.announce',
  label: say('kind.d0.auction.announce'),
  schema: v.object({
    auction: field.id,
    frame: own.tally,
    bids: field.list(finalBid),
    winner: field.id,
    margin: own.tally,
    saw: v.object({ envelopes: field.list(field.id) }),
  }),
  scope: ({ auction }) => auction,
  effect: ({ auction }) => `announce ${auction}`,
  holds: (state: D0State, { auction, bids }) =>
    bids.every((bid) => {
      const now = appraise(state, bid.character, bid, bidOf(findAuction(state, auction), bid.character));
      return bidDoublings(now) === bidDoublings(bid);
    }),
  apply(state: D0State, { auction: auctionId, frame, bids, winner, margin, saw }, event): void {
    const { id, time } = event;
    const auction = auctionFor(state, auctionId);
    const first = auction?.outcome?.winner ?? state.past[auctionId];
    if (first) {
      const differs = first !== winner || valuesOf(auction?.outcome?.bids ?? bids) !== valuesOf(bids);
      if (differs) noteAnnouncedTwice(state, auctionId, first);
      return;
    }
    if (!auction) {
      const text = say('notice.d0.won-but-off', { name: called(state, winner) });
      notify(state, { key: `off ${auctionId}`, text, page: 'history' });
      return;
    }
    if (auction.calledOff) noteCalledOff(state, auctionId);
    auction.calledOff = false;
    auction.weighed = time;
    auction.outcome = { id, bids, winner, margin, envelopes: [...saw.envelopes] };
    for (const [place, bid] of bids.entries()) {
      const character = state.characters[bid.character];
      if (!character) continue;
      const held = seatBidder(state, auction, character);
      // One that was left out, as no longer there to be bid, is no late change.
      held.traits = held.traits.filter(
        ({ trait }) => bid.traits.some((final) => final.trait === trait) || isBiddable(traitOf(character, trait), held),
      );
      spend(state, auction, character, bid, frame);
      for (const [at, { text, trait, doublings }] of bid.sacrifices.entries()) {
        const mark = { id: effectId(auctionId, place, at), text, auction: auctionId, trait, mended: false };
        if (doublings) addMark(character, { ...mark, kind: 'sacrifice' });
      }
    }
    for (const { character } of auction.bids) noteIfLate(state, auctionId, auction, character);
    tell(state, event, auction, auction.outcome);
    shelve(state, auction);
  },
});

const tiedIn = (bids: readonly FinalBid[]): Id[] =>
  leadOf(bids, bidDoublings).leaders.map(({ character }) => character);

export const RaiseCalled = defineKind({
  type: 'auction.raise',
  label: say('kind.d0.auction.raise'),
  schema: v.object({ auction: field.id, round: own.tally, characters: field.list(field.id) }),
  scope: ({ auction }) => auction,
  effect: ({ auction, round }) => `raise ${auction} ${round}`,
  takes: laterInAuction('bid.move', 'bid.seal', 'auction.raise', 'auction.announce'),
  holds(state: D0State, { auction: id, characters }): boolean {
    const auction = findAuction(state, id);
    // The log cannot weigh sealed bids.
    if (!auction || auction.seal) return !!auction;
    return String(tiedIn(appraiseAll(state, auction)).sort()) === String(characters.toSorted());
  },
  apply(state: D0State, { auction: id, round, characters }, { time }): void {
    const auction = auctionFor(state, id);
    if (!auction || !isOpen(auction) || round <= auction.round) return;
    auction.round = round;
    auction.weighed = time;
    auction.raisers = [...characters];
    if (auction.seal) auction.seal.read = false;
    for (const bid of auction.bids) {
      bid.bound = [...bid.traits.map(({ trait }) => trait), ...bid.sacrifices.map(({ text }) => text)];
      for (const { trait, doublings } of appraise(state, bid.character, bid, bid).traits) bid.fixed[trait] = doublings;
    }
  },
});

/** What the ST's phone read out of a sealed auction's envelopes, with the ST's rulings. */
export interface Reading {
  offers: Readonly<Record<Id, Offer>>;
  envelopes: readonly Id[];
}

/** The bids as they would be announced now. A bid that was made in view counts until a sealed one replaces it. */
export const appraiseAll = (state: D0State, auction: Auction, reading?: Reading): FinalBid[] =>
  auction.bids.map((bid) => appraise(state, bid.character, reading?.offers[bid.character] ?? bid, bid));

function readyBids(state: D0State, auction: Auction, reading?: Reading): Refusal | FinalBid[] {
  if (auction.bids.length === 0) return refuse('no-bids', say('d0.no-bids'));
  if (auction.seal) {
    if (!reading || !auction.seal.read) return refuse('unread', say('d0.unread'));
    const isRead = auction.bids.every((bid) => bid.envelopes.every(({ id }) => reading.envelopes.includes(id)));
    if (!isRead) return refuse('unread', say('d0.new-bid'));
  }
  const bids = appraiseAll(state, auction, reading);
  const unpriced = bids.flatMap(({ sacrifices }) => sacrifices).find(({ doublings }) => doublings === null);
  return unpriced ? refuse('unpriced', say('d0.unpriced', { text: unpriced.text })) : bids;
}

/** `pick` is the ST's choice among tied bidders. */
export const announce = (auction: Id, pick?: Id, reading?: Reading): Action<D0State> =>
  whileOpen(auction, (held) => (state) => {
    const bids = readyBids(state, held, reading);
    if (isRefusal(bids)) return bids;
    const { leaders, margin } = leadOf(bids, bidDoublings);
    const winner = leaders.find(({ character }) => leaders.length === 1 || character === pick)?.character;
    if (!winner) return refuse('tie', say('d0.tie'));
    const saw = { envelopes: [...(reading?.envelopes ?? [])] };
    return [Announced.create({ auction, frame: frameOf(state, held.clock), bids, winner, margin, saw })];
  });

/** `replies` are the ST's rulings in a sealed auction, each sealed to its bidder. */
export const callRaise = (
  auction: Id,
  reading?: Reading,
  replies: Readonly<Record<Id, string>> = {},
): Action<D0State> =>
  whileOpen(auction, (held) => (state) => {
    const bids = readyBids(state, held, reading);
    if (isRefusal(bids)) return bids;
    const characters = tiedIn(bids);
    if (characters.length < 2) return refuse('no-tie', say('d0.no-tie'));
    const sent = Object.entries(replies).map(([character, text]) => RulingsSent.create({ auction, character, text }));
    return [RaiseCalled.create({ auction, round: held.round + 1, characters }), ...sent];
  });

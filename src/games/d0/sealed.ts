// Sealed auctions, as the log sees them: a public key, and envelopes that it cannot read.

import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, type Refusal, refuse, together } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { STAMP_LENGTH, stampOf } from '../../table/character/edits.ts';
import { called } from '../../table/character/record.ts';
import { auctionFor, bidOf, callOff, inAuction, isOpen, laterInAuction, takesWeighing, whileOpen } from './auctions.ts';
import { bidder, changeBid, Declared } from './bids.ts';
import * as own from './fields.ts';
import { barToBidding } from './moves.ts';
import { doublingsOf, isAvailable, withCharacter } from './sheet.ts';
import type { Auction, Bid, Character, D0State } from './state.ts';

const base64 = (limit: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(limit), v.regex(/^[\w-]+$/));

export const AuctionSealed = defineKind({
  type: 'auction.seal',
  label: say('kind.d0.auction.seal'),
  schema: v.object({ auction: field.id, key: base64(43) }),
  scope: ({ auction }) => auction,
  takes: laterInAuction('bid.seal', 'auction.raise', 'auction.announce'),
  apply(state: D0State, { auction: id, key }, { seat, device }): void {
    const auction = auctionFor(state, id);
    if (auction && isOpen(auction)) auction.seal ??= { key, seat, device, read: false };
  },
});

export const BidSealed = defineKind({
  type: 'bid.seal',
  label: say('kind.d0.bid.seal'),
  schema: v.object({ ...bidder, round: own.tally, text: base64(field.LIMITS.note) }),
  scope: ({ auction }) => auction,
  takes: takesWeighing,
  apply(state: D0State, body, { id }): void {
    changeBid(state, body, (bid) => {
      const { round, text } = body;
      bid.envelopes = [...bid.envelopes.filter((held) => held.round !== round), { id, round, text }];
    });
  },
});

export const BidsRead = defineKind({
  type: 'auction.read',
  label: say('kind.d0.auction.read'),
  schema: v.object({
    auction: field.id,
    // By stamp, every trait that each bidder could bid, since the log must not tell which are in an envelope.
    worths: v.optional(
      field.list(
        v.object({
          character: field.id,
          traits: field.list(v.object({ stamp: base64(STAMP_LENGTH), doublings: own.price }), field.LIMITS.events),
        }),
      ),
    ),
  }),
  scope: ({ auction }) => auction,
  // What was seen cannot be unseen.
  permanent: true,
  apply(state: D0State, { auction: id, worths = [] }, { time }): void {
    const auction = auctionFor(state, id);
    if (!auction?.seal) return;
    auction.seal.read = true;
    auction.weighed = time;
    for (const { character, traits } of worths) {
      const bid = bidOf(auction, character);
      const byStamp = new Map(traits.map(({ stamp, doublings }) => [stamp, doublings]));
      for (const trait of state.characters[character]?.traits ?? []) {
        const doublings = byStamp.get(stampOf(trait.id));
        if (bid && doublings) bid.fixed[trait.id] ??= doublings;
      }
    }
  },
});

/** After a sealed tie, a bidder must know what their bid came to, and their rivals must not. */
export const RulingsSent = defineKind({
  type: 'bid.reply',
  label: say('kind.d0.bid.reply'),
  schema: v.object({ ...bidder, text: base64(field.LIMITS.note) }),
  scope: ({ auction }) => auction,
  apply(state: D0State, { auction, character, text }): void {
    const bid = bidOf(auctionFor(state, auction), character);
    if (bid) bid.reply = text;
  },
});

export const hasSealed = (auction: Auction, bid: Bid): boolean =>
  bid.envelopes.some(({ round }) => round === auction.round);

export const isStorytellers = ({ seal }: Auction, { seat }: Character): boolean => seat === null || seat === seal?.seat;

const NOT_SEALED = refuse('not-sealed', say('d0.not-sealed'));

/** `key` is the public key of the phone that will read the bids. A null auction opens a new one. */
export const sealAuction = (id: Id | null, key: string): Action<D0State> =>
  inAuction(id, (auction, held) => () => {
    if (held?.seal) return refuse('sealed', say('d0.sealed-already'));
    if (held?.bids.some(({ traits, sacrifices }) => traits.length + sacrifices.length > 0)) {
      return refuse('seen', say('d0.seen'));
    }
    return [AuctionSealed.create({ auction, key })];
  });

/** `seat` is who seals. The ST can still type in another's bid after reading, for one that would not open. */
export function barToSealing(auction: Auction, character: Character, seat: Id | null): Refusal | undefined {
  if (!auction.seal) return NOT_SEALED;
  if (auction.seal.read && isStorytellers(auction, character)) {
    return refuse('read', say('d0.own-read'));
  }
  const bid = bidOf(auction, character.id);
  if (auction.seal.read && seat !== auction.seal.seat && bid && hasSealed(auction, bid)) {
    return refuse('read', say('d0.bid-read'));
  }
  return barToBidding(character, auction);
}

export const sendSealed = (auction: Id, id: Id, text: string): Action<D0State> =>
  withCharacter(id, (character) =>
    whileOpen(
      auction,
      (held) =>
        (_, { seat }) =>
          barToSealing(held, character, seat) ?? [
            BidSealed.create({ auction, character: id, round: held.round, text }),
          ],
    ),
  );

/** The players' characters that are on stage, and have not joined. A sealed bid gives no sign until it arrives. */
export const yetToBid = (auction: Auction, cast: readonly Character[]): Character[] =>
  auction.seal && auction.round === 0 ? cast.filter(({ id, seat }) => seat !== null && !bidOf(auction, id)) : [];

/** The ST sees the others' bids only after committing their own. */
export const readBids = (auction: Id): Action<D0State> =>
  whileOpen(auction, (held) => (state) => {
    if (!held.seal) return NOT_SEALED;
    for (const bid of held.bids) {
      const character = state.characters[bid.character];
      // After a tie, the bid from before it is commitment enough.
      if (character && isStorytellers(held, character) && bid.envelopes.length === 0) {
        return refuse('uncommitted', say('d0.uncommitted', { name: called(state, character.id) }));
      }
    }
    const worths = held.bids.map(({ character }) => {
      const traits = state.characters[character]?.traits.filter(isAvailable) ?? [];
      return {
        character,
        traits: traits.map((trait) => ({ stamp: stampOf(trait.id), doublings: doublingsOf(trait) })),
      };
    });
    return [BidsRead.create({ auction, worths })];
  });

/** The same bidders and attempts with no bids and nothing spent: open, or sealed to `key`. For a lost phone too. */
export const runAgain = (id: Id, key: string | null): Action<D0State> =>
  whileOpen(id, ({ bids }) =>
    together(
      callOff(id),
      inAuction(null, (auction) => ({ characters }) => [
        ...(key ? [AuctionSealed.create({ auction, key })] : []),
        ...bids
          .filter(({ character }) => !characters[character]?.retired)
          .map(({ character, declared }) => Declared.create({ auction, character, text: declared, saw: '' })),
      ]),
    ),
  );

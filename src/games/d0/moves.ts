// What a bidder may do in an auction.
import * as v from 'valibot';
import { type Action, type Refusal, refuse } from '../../table/gate.ts';
import { bidOf, liveAuctions } from './auctions.ts';
import { type Move, moveSchema } from './offer.ts';
import { traitOf } from './sheet.ts';
import type { Auction, Character, D0State, Offer } from './state.ts';

/** Why a character may not bid now, if they may not. */
export function barToBidding(character: Character, auction: Auction | undefined): Refusal | undefined {
  const { id, name, retired } = character;
  if (retired && !bidOf(auction, id)) return refuse('retired', `${name} is retired.`);
  if (auction?.round && !auction.raisers.includes(id)) return refuse('not-tied', 'Only the tied bidders may raise.');
  return undefined;
}

/** What is bid so far, and which of it was bid before a tie. */
type Held = Offer & { bound: readonly string[] };

/** Records nothing, but is refused if a bidder may not make the move. */
export const checkMove =
  (character: Character, auction: Auction | undefined, move: Move, held: Held | undefined): Action<D0State> =>
  (state, _, { table }) => {
    const checked = v.safeParse(moveSchema, move);
    if (!checked.success) return refuse('invalid', checked.issues[0].message);
    const barred = barToBidding(character, auction);
    if (barred) return barred;
    if (move.do === 'hold' || move.do === 'withdraw') {
      const isBound = held?.bound.includes('text' in move ? move.text : move.trait);
      return isBound ? refuse('bound', 'A raise can only add to a bid.') : [];
    }
    if ((move.do !== 'bid' && move.do !== 'offer') || move.trait === null) return [];
    const trait = traitOf(character, move.trait);
    if (!trait || trait.value.removed) return refuse('no-trait', 'That trait is gone.');
    const { name } = trait.value;
    if (trait.lost) return refuse('lost', `${name} was sacrificed.`);
    const elsewhere = liveAuctions(state, table).flatMap(
      (other) => (other !== auction && bidOf(other, character.id)) || [],
    );
    if (move.do === 'offer') {
      const isOffered = [held, ...elsewhere]
        .flatMap((offer) => offer?.sacrifices ?? [])
        .some((other) => other.doublings !== 0 && traitOf(character, other.trait ?? '') === trait);
      return isOffered ? refuse('offered', `${name} is offered as a sacrifice already.`) : [];
    }
    if (trait.spent) return refuse('spent', `${name} is spent.`);
    const isElsewhere = elsewhere.some(({ traits }) => traits.some((bid) => bid.trait === trait.id));
    return isElsewhere ? refuse('elsewhere', `${name} is bid in another auction.`) : [];
  };

/** Once the bids have been weighed they are paid, win or lose. */
export function barToLeaving({ round, seal }: Auction): Refusal | undefined {
  if (round > 0) return refuse('bound', 'After a tie every bid stands, and is spent win or lose.');
  return seal?.read ? refuse('bound', 'The ST has read the bids, so they stand.') : undefined;
}

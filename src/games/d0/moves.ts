// What a bidder may do in an auction.

import * as v from 'valibot';
import { type Action, type Refusal, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { decoded, say } from '../../log/message.ts';
import { calledBy } from '../../table/character/record.ts';
import { bidOf, liveAuctions } from './auctions.ts';
import { type Move, moveSchema } from './offer.ts';
import { traitOf } from './sheet.ts';
import type { Auction, Character, D0State, Offer } from './state.ts';

/** Why a character may not bid now, if they may not. */
export function barToBidding(character: Character, auction: Auction | undefined): Refusal | undefined {
  const { id, retired } = character;
  if (retired && !bidOf(auction, id))
    return refuse('retired', say('d0.retired', { name: calledBy(character.name.value) }));
  if (auction?.round && !auction.raisers.includes(id)) return refuse('not-tied', say('d0.not-tied'));
  return undefined;
}

/** What is bid so far, and which of it was bid before a tie. */
type Held = Offer & { bound: readonly string[] };

/** Why a bidder may not make a move at this table, if they may not. */
export function barToMove(
  state: D0State,
  table: Id,
  character: Character,
  auction: Auction | undefined,
  move: Move,
  held: Held | undefined,
): Refusal | undefined {
  const barred = barToBidding(character, auction);
  if (barred) return barred;
  if (move.do === 'hold' || move.do === 'withdraw') {
    const isBound = held?.bound.includes('text' in move ? move.text : move.trait);
    return isBound ? refuse('bound', say('d0.raise-adds')) : undefined;
  }
  if ((move.do !== 'bid' && move.do !== 'offer') || move.trait === null) return undefined;
  const trait = traitOf(character, move.trait);
  if (!trait || trait.value.removed) return refuse('no-trait', say('d0.no-trait'));
  const { name } = trait.value;
  if (trait.lost) return refuse('lost', say('d0.trait-lost', { trait: name }));
  const elsewhere = liveAuctions(state, table).flatMap(
    (other) => (other !== auction && bidOf(other, character.id)) || [],
  );
  if (move.do === 'offer') {
    const isOffered = [held, ...elsewhere]
      .flatMap((offer) => offer?.sacrifices ?? [])
      .some((other) => other.doublings !== 0 && traitOf(character, other.trait ?? '') === trait);
    return isOffered ? refuse('offered', say('d0.trait-offered', { trait: name })) : undefined;
  }
  if (trait.spent) return refuse('spent', say('d0.trait-spent', { trait: name }));
  const isElsewhere = elsewhere.some(({ traits }) => traits.some((bid) => bid.trait === trait.id));
  return isElsewhere ? refuse('elsewhere', say('d0.trait-elsewhere', { trait: name })) : undefined;
}

/** Records nothing, but is refused if a bidder may not make the move. */
export const checkMove =
  (character: Character, auction: Auction | undefined, move: Move, held: Held | undefined): Action<D0State> =>
  (state, _, { table }) => {
    const checked = v.safeParse(moveSchema, move);
    if (!checked.success) return refuse('invalid', decoded(checked.issues[0].message) ?? say('d0.bad-move'));
    return barToMove(state, table, character, auction, move, held) ?? [];
  };

/** Once the bids have been weighed they are paid, win or lose. */
export function barToLeaving({ round, seal }: Auction): Refusal | undefined {
  if (round > 0) return refuse('bound', say('d0.tie-binds'));
  return seal?.read ? refuse('bound', say('d0.read-binds')) : undefined;
}

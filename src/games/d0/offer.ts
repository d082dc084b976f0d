// What a bidder puts forward, and the moves that change it: in the log if the auction is open, on one phone if sealed.
import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Id } from '../../log/ids.ts';
import { plain } from '../../log/text.ts';
import * as own from './fields.ts';
import { columnOf } from './options.ts';
import { doublingsOf, traitOf } from './sheet.ts';
import type { Bid, Character, D0State, FinalBid, Offer, Trait } from './state.ts';
import { totalDoublings } from './value.ts';

export const moveSchema = v.variant('do', [
  v.object({ do: v.picklist(['bid', 'hold', 'allow']), trait: field.effect }),
  v.object({ do: v.literal('strike'), trait: field.effect, attribute: own.short }),
  v.object({ do: v.literal('offer'), text: field.name, trait: v.nullable(field.effect) }),
  v.object({ do: v.literal('withdraw'), text: field.name }),
  v.object({ do: v.literal('price'), text: field.name, doublings: own.price }),
]);

export type Move = v.InferOutput<typeof moveSchema>;

/** The ST's moves. The rest are the bidder's. */
export const isRuling = (move: Move): boolean => move.do === 'strike' || move.do === 'allow' || move.do === 'price';

/** Changes the offer in place. A move made twice is made once: a sacrifice is known by its words. */
export function play(offer: Offer, character: Character | undefined, move: Move, strikes: Record<Id, string>): void {
  if ('text' in move) {
    const held = offer.sacrifices.find(({ text }) => plain(text) === plain(move.text));
    if (move.do === 'offer' && !held) offer.sacrifices.push({ text: move.text, trait: move.trait, doublings: null });
    if (move.do === 'withdraw') offer.sacrifices = offer.sacrifices.filter((other) => other !== held);
    if (move.do === 'price' && held) held.doublings = move.doublings;
    return;
  }
  const idOf = (id: Id): Id => traitOf(character, id)?.id ?? id;
  const trait = idOf(move.trait);
  const held = offer.traits.find((other) => idOf(other.trait) === trait);
  if (move.do === 'bid' && !held) offer.traits.push({ trait, struck: strikes[trait] ?? null });
  if (move.do === 'hold') offer.traits = offer.traits.filter((other) => other !== held);
  if (move.do === 'strike') strikes[trait] = move.attribute;
  if (move.do === 'allow') delete strikes[trait];
  if (held) held.struck = strikes[trait] ?? null;
}

export function offerFrom(character: Character | undefined, moves: readonly Move[]): Offer {
  const offer: Offer = { traits: [], sacrifices: [] };
  const strikes = {};
  for (const move of moves) play(offer, character, move, strikes);
  return offer;
}

/** The bidder's moves that make an offer. */
export const movesOf = ({ traits, sacrifices }: Offer): Move[] => [
  ...traits.map(({ trait }): Move => ({ do: 'bid', trait })),
  ...sacrifices.map(({ text, trait }): Move => ({ do: 'offer', text, trait })),
];

/** Whether a trait that was put in a bid is still there to be bid. */
export const isBiddable = (trait: Trait | undefined, bid: Bid | undefined): trait is Trait =>
  !!trait && !trait.spent && !trait.lost && (!trait.value.removed || !!bid?.fixed[trait.id]);

/** The offer as it would be announced now, for that `bid`. */
export function appraise(state: D0State, character: string, offer: Offer, bid?: Bid): FinalBid {
  const counted = new Set<Id>();
  const traits = offer.traits.flatMap(({ trait: id, struck }) => {
    const trait = traitOf(state.characters[character], id);
    // Two traits of a bid may have become one since.
    if (!isBiddable(trait, bid) || counted.has(trait.id)) return [];
    counted.add(trait.id);
    const { name, column } = trait.value;
    const { rate } = columnOf(state, column);
    return {
      trait: trait.id,
      name,
      doublings: bid?.fixed[trait.id] ?? doublingsOf(trait),
      struck,
      rate,
      uses: trait.uses,
    };
  });
  return { character, traits, sacrifices: offer.sacrifices.map((sacrifice) => ({ ...sacrifice })) };
}

export const bidDoublings = ({ traits, sacrifices }: FinalBid): number =>
  totalDoublings([
    ...traits.map(({ doublings, struck }) => (struck === null ? doublings : 0)),
    ...sacrifices.map(({ doublings }) => doublings ?? 0),
  ]);

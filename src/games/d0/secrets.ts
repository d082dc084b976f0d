// What one phone knows of a sealed auction and keeps out of the log: bids being made, and the ST's rulings.
import type { Id } from '../../log/ids.ts';
import type { Reading } from './announce.ts';
import { type Move, movesOf, offerFrom } from './offer.ts';
import type { Auction, Bid, Character, D0State, Offer } from './state.ts';

export interface Secret {
  /** The bidder's moves on this phone. */
  moves: Move[];
  rulings: Move[];
  /** Which of those two lists each tap went to, when, and at what stage of the auction, for Undo. */
  taps: { list: 'moves' | 'rulings'; wall: number; weighed: number }[];
  /** What was sealed here, by envelope. */
  sent: Record<Id, Move[]>;
  /** The one-time keys of those envelopes, which open the ST's reply. */
  keys: string[];
  /** On the ST's phone: the envelopes that were in when the bids were read. */
  read: Id[];
}

export const NO_SECRET: Secret = { moves: [], rulings: [], taps: [], sent: {}, keys: [], read: [] };

/** What this phone sealed in the rounds before `round`. The log says which envelopes still stand. */
const sentBefore = ({ sent }: Secret, bid: Bid | undefined, round: number): Move[] =>
  bid?.envelopes.flatMap((envelope) => (envelope.round < round && sent[envelope.id]) || []) ?? [];

/** What a raise cannot take back. */
export const boundIn = (secret: Secret, bid: Bid | undefined, round: number): string[] => [
  ...(bid?.bound ?? []),
  ...sentBefore(secret, bid, round).map((move) => ('text' in move ? move.text : move.trait)),
];

/** The bid on this phone. It starts from what was bid in view, by a phone that had not heard of the seal. */
export const secretMoves = (secret: Secret, bid: Bid | undefined, round: number): Move[] => [
  ...(bid ? movesOf(bid) : []),
  ...secret.moves,
  ...sentBefore(secret, bid, round),
];

/** Whether what was tapped on this phone differs from the bid that counts. */
export function isUnsent(character: Character, secret: Secret, bid: Bid | undefined, round: number): boolean {
  if (secret.moves.length === 0 && !bid?.envelopes.some(({ id }) => secret.sent[id])) return false;
  const written = (moves: Move[]): string =>
    String(
      movesOf(offerFrom(character, moves))
        .map((move) => JSON.stringify(move))
        .sort(),
    );
  const counted = bid?.envelopes.length === 0 ? movesOf(bid) : sentBefore(secret, bid, round + 1);
  return written(secretMoves(secret, bid, round)) !== written(counted);
}

/** For the ST's phone: it came, or changed, after the bids were read. */
export const cameLate = ({ read, sent }: Secret, { envelopes }: Bid): boolean =>
  envelopes.some(({ id }) => !read.includes(id) && !sent[id]);

export function withoutLastTap(secret: Secret): Secret {
  const list = secret.taps.at(-1)?.list;
  return list ? { ...secret, [list]: secret[list].slice(0, -1), taps: secret.taps.slice(0, -1) } : secret;
}

export interface OpenedBids extends Reading {
  /** Those with an envelope that would not open. */
  unreadable: Id[];
}

/** Every round's envelope counts, so a raise can only add. */
export function openBids(
  state: D0State,
  auction: Auction,
  open: (envelope: string) => Move[] | null,
  secrets: Readonly<Record<Id, Secret>>,
): OpenedBids {
  const offers: Record<Id, Offer> = {};
  const unreadable: Id[] = [];
  for (const bid of auction.bids) {
    const opened = bid.envelopes.map(({ text }) => open(text));
    if (opened.includes(null)) unreadable.push(bid.character);
    const moves = opened.length > 0 ? opened.flatMap((round) => round ?? []) : movesOf(bid);
    const { rulings } = secrets[bid.character] ?? NO_SECRET;
    offers[bid.character] = offerFrom(state.characters[bid.character], [...moves, ...rulings]);
  }
  return { offers, unreadable, envelopes: auction.bids.flatMap(({ envelopes }) => envelopes.map(({ id }) => id)) };
}

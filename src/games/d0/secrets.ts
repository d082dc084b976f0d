// What one phone knows of a sealed auction and keeps out of the log: bids being made, and the ST's rulings.
import type { Id } from '../../table/ids.ts';
import type { Reading } from './announce.ts';
import { type Move, movesOf, offerFrom } from './offer.ts';
import type { Auction, Character, D0State, Offer } from './state.ts';

export interface Secret {
  /** The bidder's moves on this phone. */
  moves: Move[];
  /** What was sealed here, by round. */
  sent: Record<number, Move[]>;
  rulings: Move[];
}

export const NO_SECRET: Secret = { moves: [], sent: {}, rulings: [] };

const beforeTie = ({ sent }: Secret, round: number): Move[] =>
  Object.entries(sent).flatMap(([at, moves]) => (Number(at) < round ? moves : []));

/** What a raise cannot take back. */
export const boundIn = (secret: Secret, round: number): string[] =>
  beforeTie(secret, round).map((move) => ('text' in move ? move.text : move.trait));

export const secretOffer = (character: Character, secret: Secret, round: number): Offer =>
  offerFrom(character, [...secret.moves, ...beforeTie(secret, round)]);

/** Whether the bid on this phone differs from the last one that it sealed. */
export function isUnsent(character: Character, secret: Secret, round: number): boolean {
  const written = (moves: Move[]): string =>
    String(
      movesOf(offerFrom(character, moves))
        .map((move) => JSON.stringify(move))
        .sort(),
    );
  return (
    written(movesOf(secretOffer(character, secret, round))) !== written(secret.sent[round] ?? beforeTie(secret, round))
  );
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

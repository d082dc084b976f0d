import type { Id } from '../../log/ids.ts';
import { stored } from '../../log/message.ts';
import type { OracleState } from '../../oracle/events.ts';
import type {
  Character as AnyCharacter,
  Trait as AnyTrait,
  TraitText as AnyTraitText,
} from '../../table/character/record.ts';
import type { Model, Numbers } from './models.ts';

export interface Column {
  id: string;
  name: string;
  rate: number;
  /** Those that do not follow from the rate. */
  numbers: Partial<Numbers>;
}

export interface Attribute {
  says: 'how' | 'why' | null;
  /** May be empty: an opponent's attributes often go unnamed. */
  text: string;
}

export interface TraitText extends AnyTraitText {
  column: string;
  attributes: Attribute[];
}

/** Kept whole under every model, so that switching between them loses nothing. */
export interface Spending {
  auction: Id;
  /** Its column's rate when it was bid. */
  rate: number;
  /** Frames ended since. */
  waited: number;
  /** How many d100 rolls it has earned, and how many of those were made. */
  earned: number;
  rolled: number;
}

export interface Trait extends AnyTrait<TraitText> {
  spent: Spending | null;
  /** How many auctions have spent it. */
  uses: number;
  /** Sacrificed. */
  lost: boolean;
}

/** Something lasting on a sheet. */
export interface Mark {
  id: Id;
  kind: 'consequence' | 'sacrifice';
  text: string;
  auction: Id | null;
  trait: Id | null;
  mended: boolean;
}

/** Points bid on a spent trait, waiting for the cost die. */
export interface Stake {
  id: Id;
  trait: Id;
  auction: Id;
  bid: number;
  die: number;
}

/** One with no seat is the ST's own, whoever that is. */
export interface Character extends AnyCharacter<Trait> {
  /** A trait that was written on two phones goes by both ids. */
  aliases: Record<Id, Id>;
  marks: Mark[];
  points: number;
  /** Points ever paid. An event that saw fewer was made apart from some of them. */
  paid: number;
  stakes: Stake[];
  /** Whether this frame's blind bids have been made. */
  staked: boolean;
  /** The clock by which they were made or last bid. */
  clock: Id;
}

export interface Sacrifice {
  text: string;
  /** Given up for good. */
  trait: Id | null;
  /** Null until the ST prices it. 0 is a refusal. */
  doublings: number | null;
}

export interface Offer {
  /** `struck` is the attribute that does not apply, or empty for the trait itself. */
  traits: { trait: Id; struck: string | null }[];
  sacrifices: Sacrifice[];
}

export interface Bid extends Offer {
  character: Id;
  declared: string;
  /** They declared, so they stay in with an empty bid. Otherwise taking back the last trait takes them out. */
  stays: boolean;
  /** Traits and sacrifices from before a tie, which a raise cannot take back. */
  bound: string[];
  /** By trait: its doublings when the bid was read or tied, which no later edit of the sheet changes. */
  fixed: Record<Id, number>;
  /** The latest of each round of a sealed auction. */
  envelopes: { id: Id; round: number; text: string }[];
  /** The ST's rulings at a sealed tie, which only the bidder's phone can open. */
  reply: string | null;
}

/** A bid as it was announced, whatever becomes of the sheet. */
export interface FinalBid {
  character: Id;
  traits: { trait: Id; name: string; doublings: number; struck: string | null; rate: number; uses: number }[];
  sacrifices: Sacrifice[];
}

export interface Outcome {
  id: Id;
  bids: FinalBid[];
  winner: Id;
  margin: number;
  /** The sealed bids that were counted. */
  envelopes: Id[];
}

export interface Auction {
  id: Id;
  clock: Id;
  frame: number;
  /** The phone that opened it, and the other auctions that it knew of. */
  device: Id;
  saw: Id[];
  /** Logical times: its opening, and the latest reading, tie or announcement. */
  opened: number;
  weighed: number;
  bids: Bid[];
  /** By trait. They outlast the bid, so that taking a trait back and bidding it again changes nothing. */
  strikes: Record<Id, string>;
  /** The public key of the ST's phone, when it is sealed. */
  seal: { key: string; seat: Id | null; device: Id; read: boolean } | null;
  /** 0 until a tie is raised. */
  round: number;
  /** After a tie, the only ones who may still bid. */
  raisers: Id[];
  outcome: Outcome | null;
  calledOff: boolean;
}

/** Each session counts its own frames. Play outside any session goes by a clock with the table's id. */
export interface Clock {
  frame: number;
  /** The model under which the last frame ended, and the logical time. */
  model: Model;
  ended: number;
  /** The frame that each character has been brought up to. */
  reached: Record<Id, number>;
}

export interface D0State extends OracleState {
  model: Model;
  pointsPerFrame: number;
  columns: Column[];
  /** By removed column: the one that took its traits. */
  movedTo: Record<string, string>;
  characters: Record<Id, Character>;
  clocks: Record<Id, Clock>;
  /** The open ones and the latest others, oldest first. */
  auctions: Auction[];
  /** The winners of the rest: null where it was called off. */
  past: Record<Id, Id | null>;
}

export const emptyD0 = (): Omit<D0State, keyof OracleState> & Pick<D0State, 'characters'> => ({
  model: 'direct',
  pointsPerFrame: 4,
  columns: [
    { id: 'primary', name: stored('Primary'), rate: 2, numbers: {} },
    { id: 'secondary', name: stored('Secondary'), rate: 3, numbers: {} },
    { id: 'tertiary', name: stored('Tertiary'), rate: 5, numbers: {} },
    { id: 'reserve', name: stored('Reserve'), rate: 10, numbers: {} },
  ],
  movedTo: {},
  characters: {},
  clocks: {},
  auctions: [],
  past: {},
});

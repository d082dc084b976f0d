import type { Id } from '../../../log/ids.ts';
import type { Versioned } from '../../../log/versions.ts';
import type { Fit } from '../rules/claiming.ts';
import type { Condition, Reply } from '../rules/listing.ts';
import type { Score } from '../rules/pools.ts';
import type { TraitText } from '../state.ts';

export interface Member {
  character: Id;
  side: number;
}

/** Where a claim's dice come from. A trait is copied as it read then; it is a flaw when its owner is an opponent. */
export type Source =
  | { from: 'trait'; trait: Id; owner: Id; name: string; value: number; fit: Fit }
  | { from: 'list'; entries: Id[]; earned: Id[] }
  | { from: 'bonus'; name: string }
  | { from: 'nothing' }
  | { from: 'loose' };

export interface Die {
  face: number;
  /** Rolled in the app, not on the table. */
  rolled: boolean;
  event: Id;
}

export interface Claim {
  id: Id;
  character: Id;
  source: Source;
  /** The dice granted, before any doubling. */
  count: number;
  /** Claims with one key are the same claim, made on two phones. */
  key: string;
  dice: (Die | null)[];
  /** Dice events that lost to another phone's for the same places. */
  outrun: Id[];
}

/** A trait to add, change or remove. */
export interface Change extends TraitText {
  trait: Id;
}

export interface Suggestion {
  words: string;
  change: Change | null;
}

export interface Answer {
  reply: Reply;
  event: Id;
  time: number;
  /** Given from the target's own seat, which outranks an answer given for it. */
  own: boolean;
  /** The target's highest trait after it. A later edit does not retell who went out. */
  highest: number | null;
  /** The trait that accepting changed, as it was before: null if it was new. */
  changed: { trait: Id; before: Versioned<TraitText> | null } | null;
}

/** The successes that one winner spends on one loser. */
export interface Share {
  by: Id;
  target: Id;
  successes: number;
  suggestion: Versioned<Suggestion> | null;
  answer: Answer | null;
}

export interface Outcome {
  /** The event that closed the claiming, then any that did so on other phones. */
  closes: Id[];
  time: number;
  /** The table compared its dice by hand, and recorded just the result. */
  byHand: boolean;
  counted: { claim: Id; faces: number[] }[];
  scores: Score[];
  losers: { character: Id; named: boolean; entry: Id }[];
  condition: Condition;
  shares: Share[];
  /** The entries that it has put on the List, in order. */
  listed: Id[];
  /** Dice that the closing phone had not seen. */
  late: { event: Id; character: Id; faces: number[] }[];
}

export interface Conflict {
  id: Id;
  session: Id;
  title: string;
  /** Its logical time. */
  opened: number;
  /** Who began it, and the conflicts that they knew of. */
  seat: Id | null;
  saw: Id[];
  /** In the order of joining. */
  members: Member[];
  claims: Claim[];
  /** Who has said "I'm done", and the claims that they had seen by then. */
  done: { character: Id; saw: Id[] }[];
  outcome: Outcome | null;
  /** Set when this was a second record of another conflict. It then has no effect. */
  sameAs: Id | null;
}

export const sideOf = (conflict: Conflict, character: Id): number | undefined =>
  conflict.members.find((member) => member.character === character)?.side;

export const sidesOf = (conflict: Pick<Conflict, 'members'>): number[] =>
  [...new Set(conflict.members.map(({ side }) => side))].sort((a, b) => a - b);

export const shareOf = (outcome: Outcome, by: Id, target: Id): Share | undefined =>
  outcome.shares.find((share) => share.by === by && share.target === target);

// Reads a conflict's claims as dice on the table.
import type { Id } from '../../../log/ids.ts';
import { doubledIf } from '../rules/claiming.ts';
import { compare, type Pool, verdictOf } from '../rules/pools.ts';
import { type Claim, type Conflict, type Member, type Outcome, sideOf } from './state.ts';

export function sidesWithNothing(conflict: Conflict): (number | undefined)[] {
  const declared = conflict.claims.filter(({ source }) => source.from === 'nothing');
  return declared.map(({ character }) => sideOf(conflict, character));
}

export function isDoubled(conflict: Conflict, character: Id): boolean {
  const declared = sidesWithNothing(conflict);
  return declared.length > 0 && !declared.includes(sideOf(conflict, character));
}

/** How many dice a claim has now. Doubling tops up trait dice that were already rolled. */
export const dueOf = (conflict: Conflict, claim: Claim): number =>
  doubledIf(claim.source.from === 'trait' && isDoubled(conflict, claim.character), claim.count);

/** The places of a claim that still want a die. */
export const openPlaces = (conflict: Conflict, claim: Claim): number[] =>
  Array.from({ length: dueOf(conflict, claim) }, (_, at) => at).filter((at) => !claim.dice[at]);

/** One of each claim: the closing phone's, or else the first that has all its dice, or else the first. */
export function countedClaims(conflict: Conflict): Claim[] {
  const { claims, outcome } = conflict;
  if (outcome) return claims.filter(({ id }) => outcome.counted.some(({ claim }) => claim === id));
  return claims.filter((claim) => {
    const same = claims.filter(({ key }) => key === claim.key);
    return claim === (same.find((twin) => openPlaces(conflict, twin).length === 0) ?? same[0]);
  });
}

export const unfinishedClaims = (conflict: Conflict): Claim[] =>
  conflict.outcome ? [] : countedClaims(conflict).filter((claim) => openPlaces(conflict, claim).length > 0);

export interface PlacedDie {
  claim: Id;
  at: number;
  face: number;
  rolled: boolean;
}

/** A character's dice that count. After a close, the faces are the ones that it recorded. */
export function diceOf(conflict: Conflict, character: Id): PlacedDie[] {
  return countedClaims(conflict)
    .filter((claim) => claim.character === character)
    .flatMap((claim) => {
      const recorded = conflict.outcome?.counted.find((counted) => counted.claim === claim.id);
      return (recorded?.faces ?? facesOf(conflict, claim))
        .map((face, at) => ({ claim: claim.id, at, face, rolled: claim.dice[at]?.rolled ?? false }))
        .filter(({ face }) => face > 0);
    });
}

/** Place by place, with 0 where no die has been entered. */
export const facesOf = (conflict: Conflict, claim: Claim): number[] =>
  Array.from({ length: dueOf(conflict, claim) }, (_, at) => claim.dice[at]?.face ?? 0);

export const poolsOf = (conflict: Conflict): Pool[] =>
  conflict.members.map(({ character, side }) => ({
    character,
    side,
    dice: diceOf(conflict, character).map(({ face }) => face),
  }));

/** Whether a result is of those who are in the conflict, and is what their dice give. */
export function bearsOut(
  conflict: Conflict | undefined,
  { scores, byHand }: Pick<Outcome, 'scores' | 'byHand'>,
): boolean {
  const lineUp = (members: Member[]): string =>
    String(members.map(({ character, side }) => `${character} ${side}`).sort());
  if (!conflict || lineUp(conflict.members) !== lineUp(scores)) return false;
  return byHand || verdictOf(scores) === verdictOf(compare(poolsOf(conflict)));
}

/** Dice that a character has claimed and not yet entered. */
export const unrolledOf = (conflict: Conflict, character: Id): number =>
  unfinishedClaims(conflict)
    .filter((claim) => claim.character === character)
    .reduce((sum, claim) => sum + openPlaces(conflict, claim).length, 0);

/** The pools as they would be with one die corrected. */
export const poolsWith = (conflict: Conflict, corrected: Omit<PlacedDie, 'rolled'>): Pool[] =>
  conflict.members.map(({ character, side }) => ({
    character,
    side,
    dice: diceOf(conflict, character).map(({ claim, at, face }) =>
      claim === corrected.claim && at === corrected.at ? corrected.face : face,
    ),
  }));

import type { Id } from '../../../log/ids.ts';
import type { Conflict, Member } from './state.ts';
import { unfinishedClaims } from './tally.ts';

/**
 * Whose dice a phone should offer after one was entered, among the characters that it plays. Doubling can leave several
 * short of dice. After that, a side that has claimed nothing yet gets its turn.
 */
export function nextClaimant(conflict: Conflict, last: Member, isPlayed: (character: Id) => boolean): Id {
  const short = unfinishedClaims(conflict).map(({ character }) => character);
  if (short.includes(last.character)) return last.character;
  const claimants = conflict.members.filter(({ character }) =>
    conflict.claims.some((claim) => claim.character === character),
  );
  const silent = conflict.members.filter(({ side }) => claimants.every((claimant) => claimant.side !== side));
  return [...short, ...silent.map(({ character }) => character)].find(isPlayed) ?? last.character;
}

// Says, before someone chooses, what the rules will make of it.
import type { Id } from '../../../table/ids.ts';
import { count, listed, possessive } from '../../../table/words.ts';
import { harmOf, isOut } from '../harm.ts';
import { harmBars } from '../rules/claiming.ts';
import { successesOf } from '../rules/pools.ts';
import { type FantasyState, nameOf, traitsOf } from '../state.ts';
import type { Change, Claim, Conflict, Outcome } from './state.ts';
import { isDoubled, openPlaces } from './tally.ts';
import { changeText, namesOf, sideName } from './words.ts';

/** What more harm would take from a character for the rest of the session. */
export function harmText(state: FantasyState, session: Id, character: Id, more: number): string {
  if (isOut(state, session, character, more)) return 'Out for the rest of the session';
  const harm = harmOf(state, session, character);
  const locked = traitsOf(state.characters[character])
    .filter(({ value: { value } }) => harmBars(value, harm + more) && !harmBars(value, harm))
    .map(({ value }) => `“${value.name}”`);
  return locked.length > 0 ? `Locks ${listed(locked)} for today` : 'Locks no trait';
}

/** Until it is answered, the sheet still holds what the change would replace. */
export function offeredChange(state: FantasyState, target: Id, change: Change, isPending: boolean): string {
  const name = nameOf(state, target);
  if (!isPending || change.removed) return `${name} ${changeText(change)}`;
  const held = traitsOf(state.characters[target]).find(({ id }) => id === change.trait)?.value;
  const offered = `“${change.name}” ${change.value}`;
  return held ? `“${held.name}” ${held.value} becomes ${offered}` : `${name} gains ${offered}`;
}

/** With three sides, why some of a winner's successes cannot go to one of them. */
export const limitTexts = (state: FantasyState, { members }: Conflict, { scores }: Outcome): string[] =>
  scores.flatMap((score) =>
    score.successes
      .filter((over) => over.count < successesOf(score))
      .map(({ over, count: n }) => {
        const dice = `${n === 0 ? 'None' : `Only ${n}`} of ${possessive(nameOf(state, score.character))} dice`;
        const rest = n === 0 ? 'no success' : 'no more';
        return `${dice} ${n > 1 ? 'beat' : 'beats'} ${sideName(state, members, over)}, so ${rest} can go there.`;
      }),
  );

export function doubledText(state: FantasyState, conflict: Conflict, claim: Claim): string | null {
  if (claim.source.from !== 'trait' || !isDoubled(conflict, claim.character)) return null;
  const declared = conflict.claims.filter(({ source }) => source.from === 'nothing').map(({ character }) => character);
  const wanted = count(openPlaces(conflict, claim).length, 'more die', 'more dice');
  return `Doubled from ${claim.count}, because nothing applies for ${namesOf(state, [...new Set(declared)])}. Roll ${wanted}.`;
}

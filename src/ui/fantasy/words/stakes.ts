// Says, before someone chooses, what the rules will make of it.

import type { Change, Claim, Conflict, Outcome } from '../../../games/fantasy/conflict/state.ts';
import { isDoubled, openPlaces } from '../../../games/fantasy/conflict/tally.ts';
import { harmOf, isOut } from '../../../games/fantasy/harm.ts';
import { harmBars } from '../../../games/fantasy/rules/claiming.ts';
import { successesOf } from '../../../games/fantasy/rules/pools.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { traitsOf } from '../../../table/character/record.ts';
import { t } from '../../../words/t.ts';
import { nameOf, traitName } from '../../context/names.ts';
import { changeText, namesOf, quoted, sideName } from './conflict.ts';

/** What more harm would take from a character for the rest of the session. */
export function harmText(state: FantasyState, session: Id, character: Id, more: number): string {
  if (isOut(state, session, character, more)) return t('Out for the rest of the session');
  const harm = harmOf(state, session, character);
  const traits = traitsOf(state.characters[character])
    .filter(({ value: { value } }) => harmBars(value, harm + more) && !harmBars(value, harm))
    .map(({ value }) => quoted(traitName(state.characters[character], value.name)));
  return traits.length > 0 ? t('Too hurt to use {traits} today', { traits }) : t('Every trait still works');
}

/** Until it is answered, the sheet still holds what the change would replace. */
export function offeredChange(state: FantasyState, target: Id, change: Change, isPending: boolean): string {
  const name = nameOf(state, target);
  if (!isPending || change.removed) return changeText(state, target, change);
  const held = traitsOf(state.characters[target]).find(({ id }) => id === change.trait)?.value;
  const [trait, { value }] = [traitName(state.characters[target], change.name), change];
  return held
    ? t('“{old}” {was} becomes “{trait}” {value}', {
        old: traitName(state.characters[target], held.name),
        was: held.value,
        trait,
        value,
      })
    : t('{name} gains “{trait}” {value}', { name, trait, value });
}

/** With three sides, why some of a winner's successes cannot go to one of them. */
export const limitTexts = (state: FantasyState, { members }: Conflict, { scores }: Outcome): string[] =>
  scores.flatMap((score) =>
    score.successes
      .filter((over) => over.count < successesOf(score))
      .map(({ over, count: n }) => {
        const [name, side] = [nameOf(state, score.character), sideName(state, members, over)];
        return n === 0
          ? t('None of {name}’s dice beats {side}, so no success can go there.', { name, side })
          : t('Only {n} of {name}’s dice {n, plural, one {beats} other {beat}} {side}, so no more can go there.', {
              n,
              name,
              side,
            });
      }),
  );

export function doubledText(state: FantasyState, conflict: Conflict, claim: Claim): string | null {
  if (claim.source.from !== 'trait' || !isDoubled(conflict, claim.character)) return null;
  const declared = conflict.claims.filter(({ source }) => source.from === 'nothing').map(({ character }) => character);
  return t(
    'Doubled from {count}, because nothing applies for {names}. Roll {n, plural, one {# more die} other {# more dice}}.',
    {
      count: claim.count,
      names: namesOf(state, [...new Set(declared)]),
      n: openPlaces(conflict, claim).length,
    },
  );
}

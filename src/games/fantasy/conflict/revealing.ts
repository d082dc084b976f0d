import { type Action, isRefusal, refuse } from '../../../table/gate.ts';
import type { Id } from '../../../table/ids.ts';
import { say } from '../../../table/said.ts';
import { firstVersion } from '../../../table/versions.ts';
import type { FantasyState } from '../state.ts';
import { TraitWritten } from '../traits.ts';
import { claim } from './offers.ts';

/** Writes a trait on the sheet and claims it, as one step. If the claim is refused, nothing is given away. */
export const revealAndClaim =
  (conflict: Id, character: Id, trait: { name: string; value: number }): Action<FantasyState> =>
  (state, actor, history) => {
    const sheet = state.characters[character];
    if (!sheet) return refuse('no-character', say('character.gone'));
    const [id, value] = [actor.newId(), { ...trait, removed: false }];
    const written = { ...sheet, traits: [...sheet.traits, { id, ...firstVersion(id, value) }] };
    const then = { ...state, characters: { ...state.characters, [character]: written } };
    const claimed = claim(conflict, character, { from: 'trait', owner: character, trait: id, fit: 'full' })(
      then,
      actor,
      history,
    );
    return isRefusal(claimed)
      ? claimed
      : [TraitWritten.draft({ character, trait: null, value, replaces: [] }, id), ...claimed];
  };

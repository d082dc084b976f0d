import { type Action, isRefusal, refuse } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { say } from '../../../log/message.ts';
import { firstVersion } from '../../../log/versions.ts';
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
      : [TraitWritten.create({ character, trait: null, value, replaces: [] }, id), ...claimed];
  };

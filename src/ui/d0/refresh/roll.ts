import { TraitBought } from '../../../games/d0/points.ts';
import type { D0State } from '../../../games/d0/state.ts';
import type { Action } from '../../../log/gate.ts';
import { t } from '../../../words/t.ts';
import { traitCalled } from '../names.ts';
import { type Rolls, rollsText } from '../phrases.ts';
import type { AtD0 } from '../use-d0.ts';

/** Rolls or buys, and gives what came of it in words. Null when it was refused. */
export async function refreshBy({ state, act }: AtD0, action: Action<D0State>): Promise<string | null> {
  const [event] = (await act(action)) ?? [];
  if (!event) return null;
  if (!TraitBought.is(event)) return `${rollsText(state, event.body as Rolls)}.`;
  const { character, trait: id, cost, die } = event.body;
  const trait = traitCalled(state, character, id);
  return die && die.sides > 1
    ? t('The d{sides} shows {roll}: {trait} came back, for {cost, plural, one {# point} other {# points}}.', {
        sides: die.sides,
        roll: die.roll,
        trait,
        cost,
      })
    : t('{trait} came back, for {cost, plural, one {# point} other {# points}}.', { trait, cost });
}

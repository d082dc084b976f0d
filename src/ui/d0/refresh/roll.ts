import { type Rolls, rollsText } from '../../../games/d0/phrases.ts';
import { TraitBought } from '../../../games/d0/points.ts';
import { traitName } from '../../../games/d0/sheet.ts';
import type { D0State } from '../../../games/d0/state.ts';
import type { Action } from '../../../table/gate.ts';
import { count } from '../../../table/words.ts';
import { t } from '../../../words/t.ts';
import type { AtD0 } from '../use-d0.ts';

/** Rolls or buys, and gives what came of it in words. Null when it was refused. */
export async function refreshBy({ state, act }: AtD0, action: Action<D0State>): Promise<string | null> {
  const [event] = (await act(action)) ?? [];
  if (!event) return null;
  if (!TraitBought.is(event)) return `${rollsText(state, event.body as Rolls)}.`;
  const { character, trait, cost, die } = event.body;
  const rolled = die && die.sides > 1 ? t('The d{sides} shows {roll}: ', { sides: die.sides, roll: die.roll }) : '';
  return `${rolled}${traitName(state, character, trait)} came back, for ${count(cost, 'point')}.`;
}

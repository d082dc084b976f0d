import { harmOf, isOut } from '../../games/fantasy/harm.ts';
import { type FantasyState, playerOf } from '../../games/fantasy/state.ts';
import type { Id } from '../../table/ids.ts';
import { seatName } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import type { AtTable } from '../at-table/use-table.ts';

export const dotted = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' · ');

export function whoPlays({ state, seat }: AtTable<FantasyState>, character: Id): string {
  if (state.characters[character]?.left) return `Left to the world by ${playerOf(state, character)}`;
  const player = state.characters[character]?.seat ?? null;
  return player === seat ? t('You') : seatName(state, player);
}

/** "Ben · harm 2", "You · out". */
export function standingOf(at: AtTable<FantasyState>, character: Id, session = at.session?.id): string {
  const harm = harmOf(at.state, session, character);
  return dotted(whoPlays(at, character), harm > 0 && `harm ${harm}`, isOut(at.state, session, character) && 'out');
}

import { harmOf, isOut } from '../../games/fantasy/harm.ts';
import type { FantasyState } from '../../games/fantasy/state.ts';
import type { Id } from '../../log/ids.ts';
import { dotted, t } from '../../words/t.ts';
import { playerOf, seatName } from '../context/names.ts';
import type { AtTable } from '../context/use-table.ts';

export const diceLabel = (n: number): string => t('{n, plural, one {# die} other {# dice}}', { n });

// The tour finds these three buttons by their names.
export const claimLabel = (claim: string, n: number): string =>
  t('{claim}: {n, plural, one {# die} other {# dice}}', { claim, n });
export const sideLabel = (name: string, side: string): string => t('{name} on side {side}', { name, side });
export const spendLabel = (n: number, name: string): string => t('{n} on {name}', { n, name });

export function whoPlays({ state, seat }: AtTable<FantasyState>, character: Id): string {
  if (state.characters[character]?.left)
    return t('Left by {player}, and free to adopt', { player: playerOf(state, character) });
  const player = state.characters[character]?.seat ?? null;
  return player === seat ? t('You') : seatName(state, player);
}

/** "Ben · harm 2", "You · out". */
export function standingOf(at: AtTable<FantasyState>, character: Id, session = at.session?.id): string {
  const harm = harmOf(at.state, session, character);
  return dotted(
    whoPlays(at, character),
    harm > 0 && t('harm {harm}', { harm }),
    isOut(at.state, session, character) && t('out'),
  );
}

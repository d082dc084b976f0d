import type { Id } from '../../../log/ids.ts';
import type { FantasyState } from '../state.ts';
import { stillThinking } from './done.ts';
import type { Conflict } from './state.ts';
import { unfinishedClaims } from './tally.ts';

/** Whether a seat's phone plays a character: its own, and for the GM those of people with no phone. */
export function isAtHand(state: FantasyState, { session }: Conflict, seat: Id | null, character: Id): boolean {
  const hasPhone = (person: Id | null | undefined): boolean => Object.values(state.phones).includes(person ?? '');
  const gm = state.sessions[session]?.gm;
  const player = state.characters[character]?.seat ?? gm;
  return player === seat || (!hasPhone(player) && (gm === seat || !hasPhone(gm)));
}

/**
 * Whose claims a phone should offer after dice were entered, among the characters that it plays. Doubling can leave
 * several short of dice. After that the turn goes round.
 */
export function nextClaimant(state: FantasyState, conflict: Conflict, last: Id, played: readonly Id[]): Id {
  const short = unfinishedClaims(conflict).map(({ character }) => character);
  if (short.includes(last)) return last;
  const thinking = stillThinking(state, conflict);
  const after = played.indexOf(last) + 1;
  const round = [...played.slice(after), ...played.slice(0, after)];
  return round.find((id) => short.includes(id)) ?? round.find((id) => thinking.includes(id)) ?? last;
}

// How this phone takes part in conflicts.

import { type Signal, signal } from '@preact/signals';
import { andRoll } from '../../../games/fantasy/conflict/rolling.ts';
import type { Conflict } from '../../../games/fantasy/conflict/state.ts';
import { isAtHand } from '../../../games/fantasy/conflict/turn.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import type { Action } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import type { AtTable } from '../../context/use-table.ts';
import { preference } from '../../kit/remembered.ts';

/** The conflict for which this phone is recording just the result. */
export const byHand: Signal<Id | null> = preference<Id | null>('by hand', null);

export const appDice: Signal<boolean> = preference('app dice', false);

/** The same for as long as a game for one is showing, so that no real table inherits it. */
export const lentDice: Signal<boolean> = signal(false);

/** Every claim goes through this, so that it rolls itself for someone who has chosen the app's dice. */
export const claiming = (conflict: Id, action: Action<FantasyState>): Action<FantasyState> =>
  (appDice.peek() || lentDice.peek()) && byHand.peek() !== conflict ? andRoll(action) : action;

/** The characters of a conflict that this phone plays. */
export const playedHere = ({ state, seat }: AtTable<FantasyState>, conflict: Conflict): Id[] =>
  conflict.members.map(({ character }) => character).filter((id) => isAtHand(state, conflict, seat, id));

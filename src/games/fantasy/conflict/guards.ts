import { type Action, type Actor, type Refusal, refuse } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import type { NewEvent } from '../../../log/kind.ts';
import type { History } from '../../../log/log.ts';
import { say } from '../../../log/message.ts';
import type { FantasyState } from '../state.ts';
import type { Conflict, Outcome } from './state.ts';

export const GONE: Refusal = refuse('no-conflict', say('conflict.gone'));

/** Every event of a conflict is in its scope, so undoing one takes along what rests on it. */
export const inConflict = ({ conflict }: { conflict: Id }): Id => conflict;

/** An action for while dice are still being claimed. */
export const whileClaiming =
  (
    id: Id,
    action: (conflict: Conflict, state: FantasyState, actor: Actor, history: History) => Refusal | NewEvent[],
  ): Action<FantasyState> =>
  (state, actor, history) => {
    const conflict = state.conflicts[id];
    if (!conflict) return GONE;
    return conflict.outcome ? refuse('closed', say('conflict.closed')) : action(conflict, state, actor, history);
  };

/** An action for after the claiming. It is given what its events must name. */
export const onceClosed =
  (
    id: Id,
    action: (
      outcome: Outcome,
      cause: { conflict: Id; close: Id },
      state: FantasyState,
      actor: Actor,
    ) => Refusal | NewEvent[],
  ): Action<FantasyState> =>
  (state, actor) => {
    const conflict = state.conflicts[id];
    if (!conflict) return GONE;
    const close = conflict.outcome?.closes[0];
    if (!conflict.outcome || !close) return refuse('not-closed', say('conflict.open'));
    return action(conflict.outcome, { conflict: id, close }, state, actor);
  };

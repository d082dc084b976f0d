import { type Action, isRefusal } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import type { FantasyState } from '../state.ts';
import { BonusClaimed, DiceClaimed } from './claims.ts';
import { DiceEntered } from './dice.ts';
import type { Claim, Member } from './state.ts';
import { dueOf } from './tally.ts';

/** Has the app roll whatever an action claims, in the same step. */
export const andRoll =
  (action: Action<FantasyState>): Action<FantasyState> =>
  (state, actor, history) => {
    const events = action(state, actor, history);
    if (isRefusal(events)) return events;
    return events.flatMap((event) => {
      const claim = event.body as Claim & Member & { conflict: Id };
      const conflict = [DiceClaimed.type, BonusClaimed.type].includes(event.type) && state.conflicts[claim.conflict];
      if (!conflict) return event;
      const id = event.id ?? actor.newId();
      // A nameless opponent joins by its claim.
      const length = dueOf({ ...conflict, members: [...conflict.members, claim] }, claim);
      const faces = Array.from({ length }, () => actor.roll(6));
      return [
        { ...event, id },
        DiceEntered.create({ conflict: conflict.id, claim: id, at: 0, faces, rolled: true, saw: null }),
      ];
    });
  };

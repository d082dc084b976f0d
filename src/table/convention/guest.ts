// What people do at a table that was sent out.

import { type Action, refuse } from '../gate.ts';
import { say } from '../said.ts';
import { GmChosen, sessionOf } from '../sessions.ts';
import type { TableState } from '../state.ts';
import { HallChosen, RunnerNamed } from './events.ts';

/** For this phone's seat. It takes over a session that began without it. */
export const runTable =
  (): Action<TableState> =>
  (state, { seat }) => {
    if (!seat) return refuse('no-seat', say('convention.no-seat'));
    const session = sessionOf(state, seat);
    const takeOver = session && session.gm !== seat ? [GmChosen.draft({ session: session.id, seat })] : [];
    return [RunnerNamed.draft({ seat }), ...takeOver];
  };

export const keepOffHall =
  (hidden: boolean): Action<TableState> =>
  () => [HallChosen.draft({ hidden })];

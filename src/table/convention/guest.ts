// What people do at a table that was sent out.

import { type Action, refuse } from '../../log/gate.ts';
import { say } from '../../log/message.ts';
import { GmChosen, sessionOf } from '../sessions.ts';
import type { TableState } from '../state.ts';
import { HallChosen, RunnerNamed } from './events.ts';

/** For this phone's seat. It takes over a session that began without it. */
export const runTable =
  (): Action<TableState> =>
  (state, { seat }) => {
    if (!seat) return refuse('no-seat', say('convention.no-seat'));
    const session = sessionOf(state, seat);
    const takeOver = session && session.gm !== seat ? [GmChosen.create({ session: session.id, seat })] : [];
    return [RunnerNamed.create({ seat }), ...takeOver];
  };

export const keepOffHall =
  (hidden: boolean): Action<TableState> =>
  () => [HallChosen.create({ hidden })];

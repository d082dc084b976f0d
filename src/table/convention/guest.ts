// What people do at a table that was sent out.

import { type Action, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { say } from '../../log/message.ts';
import { GmChosen, sessionOf } from '../sessions.ts';
import type { TableState } from '../state.ts';
import { HallChosen, LatecomersChosen, RunnerNamed } from './events.ts';

/** For this phone's seat. It takes over a session that began without it. */
export const runTable =
  (): Action<TableState> =>
  (state, { seat }) => {
    if (!seat) return refuse('no-seat', say('convention.no-seat'));
    const session = sessionOf(state, seat);
    const takeOver = session && session.gm !== seat ? [GmChosen.create({ session: session.id, seat })] : [];
    return [RunnerNamed.create({ seat }), ...takeOver];
  };

/** Who runs the table, as one seat sees it. */
export const runnerOf = (state: TableState, seat: Id | null): Id | null =>
  sessionOf(state, seat)?.gm ?? state.convention.runner;

/** Anyone can take the table off the hall display. Only whoever runs it can put it on. */
export const showInHall =
  (isShown: boolean): Action<TableState> =>
  (state, { seat }) =>
    isShown && (!seat || runnerOf(state, seat) !== seat)
      ? refuse('not-runner', say('convention.not-runner'))
      : [HallChosen.create({ hidden: !isShown })];

export const welcomeLatecomers =
  (welcome: boolean): Action<TableState> =>
  () => [LatecomersChosen.create({ welcome })];

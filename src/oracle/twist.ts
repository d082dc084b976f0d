import * as v from 'valibot';
import type { Action } from '../log/gate.ts';
import { defineKind } from '../log/kind.ts';
import { say } from '../log/message.ts';
import { sessionOf } from '../table/sessions.ts';
import { onStage, stageOf } from '../table/stage/beats.ts';
import type { TableState } from '../table/state.ts';
import { addMoment } from '../table/story/moment.ts';
import type { Entry } from './entry.ts';
import { entrySchema } from './events.ts';

/** Two phones that each draw one give two twists. */
export const TwistDrawn = defineKind({
  type: 'stage.twist',
  label: say('kind.stage.twist'),
  schema: v.object({ ...onStage, entry: entrySchema }),
  apply(state: TableState, { session, entry }, event): void {
    const { text, ...card } = entry;
    addMoment(state, event, { kind: 'twist', words: text, card }, stageOf(state, session, event));
  },
});

export const playTwist =
  (entry: Entry): Action<TableState> =>
  (state, { seat }) => [TwistDrawn.create({ session: sessionOf(state, seat)?.id ?? null, entry })];

import * as v from 'valibot';
import { defineKind } from '../log/kind.ts';
import { say } from '../log/message.ts';
import { onStage, stageOf } from '../table/stage/beats.ts';
import type { TableState } from '../table/state.ts';
import { addMoment } from '../table/story/moment.ts';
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

import * as v from 'valibot';
import { defineKind } from '../log/kind.ts';
import { say } from '../log/message.ts';
import { addBeat, onStage } from '../table/stage/beats.ts';
import type { TableState } from '../table/state.ts';
import { entrySchema } from './events.ts';

/** Two phones that each draw one give two twists. */
export const TwistDrawn = defineKind({
  type: 'stage.twist',
  label: say('kind.stage.twist'),
  schema: v.object({ ...onStage, entry: entrySchema }),
  apply(state: TableState, { session, entry }, event): void {
    const { text, ...card } = entry;
    addBeat(state, session, event, { kind: 'twist', text, card: { ...card, characters: [...card.characters] } });
  },
});

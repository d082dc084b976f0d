// What is told between the mechanics. Nothing is ever edited, so whatever two phones tell apart is all kept, in time order.

import * as v from 'valibot';
import type { TableEvent } from '../../log/event.ts';
import * as field from '../../log/fields.ts';
import { type Action, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import { sessionOf } from '../sessions.ts';
import type { TableState } from '../state.ts';
import { addMoment, scenesOn } from '../story/moment.ts';

/** Null outside any session. */
export const onStage = { session: v.nullable(field.id) };

/** For events. */
export const stageOf = (state: TableState, session: Id | null, { table }: TableEvent): Id =>
  session ? need(state.sessions[session]).id : table;

export const SceneBegun = defineKind({
  type: 'stage.scene',
  label: say('kind.stage.scene'),
  schema: v.object({ ...onStage, name: field.required(say('stage.no-name')), saw: v.nullable(field.id) }),
  effect: ({ session, name, saw }) => `scene ${session} ${saw} ${plain(name)}`,
  apply(state: TableState, { session, name }, event): void {
    const current = scenesOn(state, session ?? event.table).at(-1);
    if (!current || plain(current.words) !== plain(name))
      addMoment(state, event, { kind: 'scene', words: name }, stageOf(state, session, event));
  },
});

export const LineTold = defineKind({
  type: 'stage.line',
  label: say('kind.stage.line'),
  schema: v.object({ ...onStage, text: field.words }),
  apply(state: TableState, { session, text }, event): void {
    addMoment(state, event, { kind: 'line', words: text }, stageOf(state, session, event));
  },
});

export const beginScene =
  (name: string): Action<TableState> =>
  (state, { seat }, { table }) => {
    const session = sessionOf(state, seat)?.id ?? null;
    const current = scenesOn(state, session ?? table).at(-1);
    if (current && plain(current.words) === plain(name)) return refuse('same', say('stage.same-scene'));
    return [SceneBegun.create({ session, name, saw: current?.id ?? null })];
  };

export const tellLine =
  (text: string): Action<TableState> =>
  (state, { seat }) =>
    plain(text) === ''
      ? refuse('empty', say('stage.no-line'))
      : [LineTold.create({ session: sessionOf(state, seat)?.id ?? null, text })];

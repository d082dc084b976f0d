import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { sessionOf } from '../sessions.ts';
import { onStage, stageOf } from '../stage/beats.ts';
import type { TableState } from '../state.ts';
import { type Picture, pictureSchema } from './picture.ts';

/** The later wins. Null removes it. */
export const PictureSet = defineKind({
  type: 'picture.set',
  label: say('kind.picture.set'),
  schema: v.object({ on: field.id, picture: v.nullable(pictureSchema) }),
  scope: ({ on }) => on,
  follows: true,
  apply({ pictures }: TableState, { on, picture }): void {
    if (!picture) pictures.shown = pictures.shown.filter((shown) => shown.on !== on);
    // Deleted first, so that the latest is last.
    delete pictures.on[on];
    if (picture) pictures.on[on] = { ...picture };
  },
});

/** A picture that is on nothing yet is a handout, and goes by this event's id. Null puts away what is being shown. */
export const PictureShown = defineKind({
  type: 'picture.show',
  label: say('kind.picture.show'),
  schema: v.object({ ...onStage, picture: v.nullable(pictureSchema), caption: field.words }),
  follows: true,
  apply(state: TableState, { session, picture, caption }, event): void {
    const { id, time, seat } = event;
    const { pictures } = state;
    const stage = stageOf(state, session, event);
    if (!picture) {
      for (const shown of pictures.shown) if (shown.stage === stage) shown.isOver = true;
      return;
    }
    const hasIt = (one: Id): boolean => pictures.on[one]?.hash === picture.hash && !state.notes[one]?.value.removed;
    const on = Object.keys(pictures.on).findLast(hasIt) ?? id;
    const isHandout = on === id || pictures.shown.some((shown) => shown.on === on && shown.isHandout);
    pictures.on[on] ??= { ...picture };
    pictures.shown = pictures.shown.filter((shown) => shown.on !== on || shown.stage !== stage);
    pictures.shown.push({ id, time, stage, on, isHandout, caption, by: seat, isOver: false });
  },
});

export const setPicture =
  (on: Id, picture: Picture | null): Action<TableState> =>
  () => [PictureSet.create({ on, picture })];

export const showPicture =
  (picture: Picture | null, caption = ''): Action<TableState> =>
  (state, { seat }) => [PictureShown.create({ session: sessionOf(state, seat)?.id ?? null, picture, caption })];

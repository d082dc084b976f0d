import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import type { TableState } from '../state.ts';
import { faceOf } from './face.ts';

/** Any name passes, so that a later release can add emblems and colours. One that is unknown shows as the default. */
const part = v.optional(field.name);

/** The later choice wins, for the emblem and the colour separately. */
export const FaceChosen = defineKind({
  type: 'face.choose',
  label: say('kind.face.choose'),
  schema: v.object({ character: field.id, emblem: part, colour: part }),
  scope: ({ character }) => character,
  apply(state: TableState, { character, emblem, colour }): void {
    const face = need(faceOf(state, character));
    if (emblem) face.emblem = emblem;
    if (colour) face.colour = colour;
  },
});

export const chooseFace =
  (character: Id, choice: { emblem?: string; colour?: string }): Action<TableState> =>
  () => [FaceChosen.create({ character, ...choice })];

import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import type { TableState } from '../state.ts';

/** Any name passes, so that a later release can add emblems and colours. One that is unknown shows as the default. */
const part = v.optional(field.name);

/** The later choice wins, for the emblem and the colour separately. */
export const FaceChosen = defineKind({
  type: 'face.choose',
  label: say('kind.face.choose'),
  schema: v.object({ character: field.id, emblem: part, colour: part }),
  scope: ({ character }) => character,
  apply(state: TableState, { character, emblem, colour }): void {
    const face = need(state.faces[character]);
    if (emblem) face.emblem = emblem;
    if (colour) face.colour = colour;
  },
});

export const chooseFace =
  (character: Id, choice: { emblem?: string; colour?: string }): Action<TableState> =>
  () => [FaceChosen.create({ character, ...choice })];

/** For the event that makes a character. Later edits leave these words alone, so its face stays steady in play. */
export function giveFace(state: TableState, character: Id, words: string[], isOwn = true): void {
  if (isOwn || !state.faces[character]) state.faces[character] = { ...state.faces[character], words };
}

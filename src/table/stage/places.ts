// Who is in the scene. A table that never says has everyone in today's story there.

import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, together } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import type { Character } from '../character/record.ts';
import { sessionOf } from '../sessions.ts';
import type { TableState } from '../state.ts';
import { isContest, type MomentRecord, scenesOn } from '../story/moment.ts';
import { beginScene, onStage, stageOf } from './beats.ts';

/** For each character, the later wins. */
export const CharacterPlaced = defineKind({
  type: 'stage.place',
  label: say('kind.stage.place'),
  schema: v.object({ ...onStage, character: field.id, isHere: v.boolean() }),
  follows: true,
  apply(state: TableState, { session, character, isHere }, event): void {
    const stage = stageOf(state, session, event);
    need(state.characters[character]);
    state.placed[stage] ??= {};
    state.placed[stage][character] = { isHere, time: event.time };
    const scene = scenesOn(state, stage).at(-1);
    if (isHere && scene && !scene.who.includes(character)) scene.who.push(character);
  },
});

/** Undefined until someone has said. Whoever is drawn into a conflict has come back for it. */
export function isHere(state: TableState, stage: Id, moments: readonly MomentRecord[], id: Id): boolean | undefined {
  const placed = state.placed[stage]?.[id];
  return (
    placed &&
    (placed.isHere ||
      moments.some((moment) => isContest(moment) && moment.time > placed.time && moment.who.includes(id)))
  );
}

/** Made for this stage or between sessions, and in nothing yet. One of an earlier session waits to be brought on. */
export const isNewTo = ({ sessions }: TableState, stage: Id | undefined, sheet: Character): boolean =>
  !sheet.played && (sheet.stage === stage || !sessions[sheet.stage]);

/** By character: whether they are here. */
export type Places = Readonly<Record<Id, boolean>>;

export const place =
  (places: Places): Action<TableState> =>
  (state, { seat }) =>
    Object.entries(places).map(([character, isHere]) =>
      CharacterPlaced.create({ session: sessionOf(state, seat)?.id ?? null, character, isHere }),
    );

export const beginSceneWith = (name: string, places: Places): Action<TableState> =>
  together(beginScene(name), place(places));

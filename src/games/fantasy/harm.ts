import * as v from 'valibot';
import * as field from '../../table/fields.ts';
import { type Action, refuse } from '../../table/gate.ts';
import type { Id } from '../../table/ids.ts';
import { defineKind } from '../../table/kind.ts';
import { isOutWith } from './rules/claiming.ts';
import { conflictsIn, type FantasyState, sittingFor, traitsOf } from './state.ts';

/** Summed from the session's conflicts, never stored: so it merges, and is gone with the session. */
export function harmOf(state: FantasyState, session: Id | undefined, character: Id): number {
  let harm = 0;
  for (const { outcome } of conflictsIn(state, session)) {
    for (const { target, answer, successes } of outcome?.shares ?? []) {
      if (target === character && answer?.reply === 'harm') harm += successes;
    }
  }
  for (const adjustment of state.sittings[session ?? '']?.adjustments ?? []) {
    if (adjustment.character === character) harm += adjustment.harm;
  }
  return Math.max(0, harm);
}

/** `more` asks what further harm would do. */
export const isOut = (state: FantasyState, session: Id | undefined, character: Id, more = 0): boolean =>
  isOutWith(
    harmOf(state, session, character) + more,
    traitsOf(state.characters[character]).map(({ value }) => value.value),
  );

export const HarmAdjusted = defineKind({
  type: 'harm.adjust',
  label: 'a change of harm',
  schema: v.object({ session: field.id, character: field.id, harm: field.whole(-999, 999) }),
  apply(state: FantasyState, { session, character, harm }): void {
    sittingFor(state, session).adjustments.push({ character, harm });
  },
});

export const adjustHarm =
  (session: Id, character: Id, harm: number): Action<FantasyState> =>
  (state) =>
    harmOf(state, session, character) + harm < 0
      ? refuse('no-harm', 'Harm cannot go below 0.')
      : [HarmAdjusted.draft({ session, character, harm })];

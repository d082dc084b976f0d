import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { traitsOf } from '../../table/character/record.ts';
import { isOutWith } from './rules/claiming.ts';
import { conflictsIn, type FantasyState, sittingFor } from './state.ts';

/**
 * Summed from the session's conflicts, never stored: so it merges, and is gone with the session. It stops at 0 at each
 * step, or healing a harm that was then taken back would swallow the next.
 */
export function harmOf(state: FantasyState, session: Id | undefined, character: Id): number {
  const steps: { harm: number; time: number }[] =
    state.sittings[session ?? '']?.adjustments.filter((adjustment) => adjustment.character === character) ?? [];
  for (const { outcome } of conflictsIn(state, session)) {
    for (const { target, answer, successes } of outcome?.shares ?? []) {
      if (target === character && answer?.reply === 'harm') steps.push({ harm: successes, time: answer.time });
    }
  }
  return steps.sort((a, b) => a.time - b.time).reduce((sum, { harm }) => Math.max(0, sum + harm), 0);
}

/** `more` asks what further harm would do. A sheet that has yet to be written has no highest trait to reach. */
export const isOut = (state: FantasyState, session: Id | undefined, character: Id, more = 0): boolean =>
  state.characters[character]?.traits.length !== 0 &&
  isOutWith(
    harmOf(state, session, character) + more,
    traitsOf(state.characters[character]).map(({ value }) => value.value),
  );

export const HarmAdjusted = defineKind({
  type: 'harm.adjust',
  label: say('kind.harm.adjust'),
  schema: v.object({ session: field.id, character: field.id, harm: field.whole(-999, 999) }),
  apply(state: FantasyState, { session, character, harm }, { time }): void {
    sittingFor(state, session).adjustments.push({ character, harm, time });
  },
});

export const adjustHarm =
  (session: Id, character: Id, harm: number): Action<FantasyState> =>
  (state) =>
    harmOf(state, session, character) + harm < 0
      ? refuse('no-harm', say('harm.below-zero'))
      : [HarmAdjusted.create({ session, character, harm })];

import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { traitsOf } from '../../table/character/record.ts';
import { isOutWith } from './rules/claiming.ts';
import { type Character, conflictsIn, type FantasyState, sittingFor } from './state.ts';

interface Step {
  character: Id;
  harm: number;
  time: number;
  /** The character's highest trait just then. */
  highest: number | null;
  conflict?: Id;
}

/** A session's answers and adjustments, in order. */
function stepsIn(state: FantasyState, session: Id | undefined): Step[] {
  const steps: Step[] = [...(state.sittings[session ?? '']?.adjustments ?? [])];
  for (const { id: conflict, outcome } of conflictsIn(state, session)) {
    for (const { target: character, answer, successes } of outcome?.shares ?? []) {
      if (!answer) continue;
      const { reply, time, highest } = answer;
      steps.push({ character, harm: reply === 'harm' ? successes : 0, time, highest, conflict });
    }
  }
  return steps.sort((a, b) => a.time - b.time);
}

/** It stops at 0 at each step, or healing a harm that was then taken back would swallow the next. */
const harmAfter = (sum: number, { harm }: Step): number => Math.max(0, sum + harm);

/** Summed from the session's conflicts, never stored: so it merges, and is gone with the session. */
export const harmOf = (state: FantasyState, session: Id | undefined, character: Id): number =>
  stepsIn(state, session)
    .filter((step) => step.character === character)
    .reduce(harmAfter, 0);

/** A sheet that has yet to be written has no highest trait to reach. */
export const highestOf = (sheet: Character | undefined): number | null =>
  sheet?.traits.length === 0 ? null : Math.max(0, ...traitsOf(sheet).map(({ value }) => value.value));

const reaches = (harm: number, highest: number | null): boolean => highest !== null && isOutWith(harm, [highest]);

/** `more` asks what further harm would do. */
export const isOut = (state: FantasyState, session: Id | undefined, character: Id, more = 0): boolean =>
  reaches(harmOf(state, session, character) + more, highestOf(state.characters[character]));

/** The step that put each character out, unless it came back in. */
export function wentOut(state: FantasyState, session: Id): Step[] {
  const [harms, outs] = [new Map<Id, number>(), new Map<Id, Step>()];
  for (const step of stepsIn(state, session)) {
    const { character, highest } = step;
    const harm = harmAfter(harms.get(character) ?? 0, step);
    harms.set(character, harm);
    if (!reaches(harm, highest)) outs.delete(character);
    else if (!outs.has(character)) outs.set(character, step);
  }
  return [...outs.values()];
}

export const HarmAdjusted = defineKind({
  type: 'harm.adjust',
  label: say('kind.harm.adjust'),
  schema: v.object({ session: field.id, character: field.id, harm: field.whole(-999, 999) }),
  apply(state: FantasyState, { session, character, harm }, { time }): void {
    const highest = highestOf(state.characters[character]);
    sittingFor(state, session).adjustments.push({ character, harm, time, highest });
  },
});

export const adjustHarm =
  (session: Id, character: Id, harm: number): Action<FantasyState> =>
  (state) =>
    harmOf(state, session, character) + harm < 0
      ? refuse('no-harm', say('harm.below-zero'))
      : [HarmAdjusted.create({ session, character, harm })];

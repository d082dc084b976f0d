// A conflict that is reopened and closed again keeps its turn on the List.

import * as v from 'valibot';
import type { TableEvent } from '../../../log/event.ts';
import * as field from '../../../log/fields.ts';
import { type Refusal, refuse } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { defineKind } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { called } from '../../../table/character/record.ts';
import { relist } from '../list/entries.ts';
import type { FantasyState } from '../state.ts';
import { needOutcome } from './dividing.ts';
import { inConflict } from './guards.ts';
import { conflictCalled } from './naming.ts';
import type { Conflict } from './state.ts';

/** Goes with a second close, and gives the logical time of the first. Of two, the earlier time holds. */
export const OutcomeBackdated = defineKind({
  type: 'conflict.backdate',
  label: say('kind.conflict.backdate'),
  schema: v.object({ conflict: field.id, close: field.id, time: field.whole(0, Number.MAX_SAFE_INTEGER) }),
  scope: inConflict,
  apply(state: FantasyState, body): void {
    const [conflict, outcome] = needOutcome(state, body);
    if (body.time >= outcome.time) return;
    state.list = state.list.filter(({ id }) => !outcome.listed.includes(id));
    outcome.listed = [];
    outcome.time = body.time;
    relist(state, conflict);
  },
});

/** Whether anything has taken a turn on the List since a close. */
export const isPassed = (state: FantasyState, { time }: TableEvent): boolean =>
  state.list.some((entry) => entry.time > time) ||
  Object.values(state.conflicts).some(({ outcome }) => outcome && outcome.time > time);

/** Says whose claim spent an entry that the conflict earned. */
export function reopenBar(state: FantasyState, { outcome }: Conflict): Refusal | undefined {
  for (const { character, entry } of outcome?.losers ?? []) {
    const spentIn = state.conflicts[state.crosses[entry]?.find(({ why }) => why === 'dice')?.conflict ?? ''];
    if (!spentIn) continue;
    return refuse(
      'depended-on',
      say('conflict.entry-spent', { name: called(state, character), title: conflictCalled(state, spentIn) }),
    );
  }
  return undefined;
}

/** The event to undo, which takes along the division, the answers and the List entries. The dice stay. */
export const closeToUndo = (state: FantasyState, conflict: Conflict): Refusal | Id =>
  reopenBar(state, conflict) ?? conflict.outcome?.closes[0] ?? refuse('not-closed', say('conflict.open'));

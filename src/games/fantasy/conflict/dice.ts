import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import { type Action, refuse } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { defineKind, type NewEvent, need } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { notify } from '../../../log/notices.ts';
import { undo } from '../../../log/undo.ts';
import { called } from '../../../table/character/record.ts';
import { face } from '../fields.ts';
import type { FantasyState } from '../state.ts';
import { findClaim } from './claims.ts';
import { GONE, inConflict, whileClaiming } from './guards.ts';
import type { Claim, Conflict } from './state.ts';
import { dueOf, openPlaces } from './tally.ts';

const place = field.whole(0, 2 * field.LIMITS.dice);
const faces = field.list(face, 2 * field.LIMITS.dice);

/** A claim loses half of its places when its doubling is taken back. */
function hasPlace(state: FantasyState, body: { conflict: Id; claim: Id; at: number }): boolean {
  const [conflict, claim] = [state.conflicts[body.conflict], findClaim(state, body.conflict, body.claim)];
  return !!conflict && !!claim && body.at < dueOf(conflict, claim);
}

/** Fills a claim's places from `at` on. `saw` is the event that filled the place before. */
export const DiceEntered = defineKind({
  type: 'conflict.dice',
  label: say('kind.conflict.dice'),
  schema: v.object({
    conflict: field.id,
    claim: field.id,
    at: place,
    faces,
    rolled: v.boolean(),
    saw: v.nullable(field.id),
  }),
  scope: inConflict,
  continues: ({ claim }) => claim,
  effect: ({ claim, at }) => `dice ${claim} ${at}`,
  holds: hasPlace,
  apply(state: FantasyState, { conflict: id, claim: claimId, at, faces, rolled, saw }, { id: event }): void {
    const conflict = need(state.conflicts[id]);
    const claim = need(findClaim(state, id, claimId));
    // Two phones may tap in one handful in different orders. Mixing their runs would give dice that nobody rolled.
    const differs = faces.some((face, step) => (claim.dice[at + step]?.face ?? face) !== face);
    if (differs || claim.outrun.includes(saw ?? '')) {
      claim.outrun.push(event);
      notify(state, {
        key: `outrun ${claim.id}`,
        text: say('notice.dice.outrun', { name: called(state, claim.character) }),
        page: `play/${id}`,
      });
      return;
    }
    const isNews = faces.some((_, step) => !claim.dice[at + step]);
    while (claim.dice.length < at) claim.dice.push(null);
    for (const [step, face] of faces.entries()) claim.dice[at + step] ??= { face, rolled, event };
    if (isNews) markLate(state, conflict, claim, event, faces);
  },
});

/** `kept` says that it was made after the close, by someone who chose to keep the outcome. */
export const DieCorrected = defineKind({
  type: 'conflict.correct',
  label: say('kind.conflict.correct'),
  schema: v.object({ conflict: field.id, claim: field.id, at: place, face, replaces: field.id, kept: v.boolean() }),
  scope: inConflict,
  effect: ({ replaces, at, face }) => `correct ${replaces} ${at} ${face}`,
  holds: hasPlace,
  apply(state: FantasyState, { conflict: id, claim: claimId, at, face, kept }, { id: event }): void {
    const conflict = need(state.conflicts[id]);
    const claim = need(findClaim(state, id, claimId));
    const isNews = need(claim.dice[at]).face !== face;
    claim.dice[at] = { face, rolled: false, event };
    const counted = conflict.outcome?.counted.find((held) => held.claim === claimId);
    if (kept && counted) counted.faces[at] = face;
    else if (isNews) markLate(state, conflict, claim, event, [face]);
  },
});

/** Dice that a closed conflict did not count. The outcome stands. */
export function markLate(state: FantasyState, conflict: Conflict, claim: Claim, event: Id, faces: number[]): void {
  const { outcome, claims, id } = conflict;
  const counts = (other: Claim): boolean => outcome?.counted.some((counted) => counted.claim === other.id) ?? false;
  const isSecondCopy = !counts(claim) && claims.some((other) => other.key === claim.key && counts(other));
  if (!outcome || isSecondCopy) return;
  outcome.late.push({ event, character: claim.character, faces: [...faces] });
  notify(state, {
    key: `late ${id} ${claim.character}`,
    text: say('notice.dice.late', { name: called(state, claim.character) }),
    page: `play/${id}`,
  });
}

const FULL = refuse('full', say('claim.full'));

const fill = (conflict: Conflict, claim: Claim, at: number, faces: number[], rolled: boolean): NewEvent =>
  DiceEntered.create({
    conflict: conflict.id,
    claim: claim.id,
    at,
    faces,
    rolled,
    saw: claim.dice[at - 1]?.event ?? null,
  });

/** One real die, into the claim's next open place. */
export const enterDie = (id: Id, claimId: Id, face: number): Action<FantasyState> =>
  whileClaiming(id, (conflict, state) => {
    const claim = findClaim(state, id, claimId);
    const [at] = claim ? openPlaces(conflict, claim) : [];
    return claim && at !== undefined ? [fill(conflict, claim, at, [face], false)] : FULL;
  });

export const rollTheRest = (id: Id, claimId: Id): Action<FantasyState> =>
  whileClaiming(id, (conflict, state, actor) => {
    const claim = findClaim(state, id, claimId);
    const places = claim ? openPlaces(conflict, claim) : [];
    if (!claim || places.length === 0) return FULL;
    const runs: { at: number; faces: number[] }[] = [];
    for (const at of places) {
      if (!places.includes(at - 1)) runs.push({ at, faces: [] });
      runs.at(-1)?.faces.push(actor.roll(6));
    }
    return runs.map(({ at, faces }) => fill(conflict, claim, at, faces, true));
  });

/** Backspace: undoes the claim's last dice with their corrections, or the claim itself if it has none. */
export const takeBackDie =
  (id: Id, claim: Id): Action<FantasyState> =>
  (state, actor, history) => {
    let entered = findClaim(state, id, claim)?.dice.findLast(Boolean)?.event ?? claim;
    for (let at = history.standing.length - 1; at >= 0; at--) {
      const event = history.standing[at];
      if (event?.id !== entered) continue;
      if (!DieCorrected.is(event)) break;
      entered = event.body.replaces;
    }
    return undo(entered)(state, actor, history);
  };

/** After a close this keeps the outcome. To work it out again, reopen first. */
export const correctDie =
  (id: Id, claim: Id, at: number, face: number): Action<FantasyState> =>
  (state) => {
    const conflict = state.conflicts[id];
    const die = findClaim(state, id, claim)?.dice[at];
    if (!conflict) return GONE;
    if (!die) return refuse('no-die', say('claim.no-die'));
    return [
      DieCorrected.create({ conflict: id, claim, at, face, replaces: die.event, kept: conflict.outcome !== null }),
    ];
  };

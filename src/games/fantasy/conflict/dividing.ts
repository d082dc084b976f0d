import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import { type Action, type Refusal, refuse } from '../../../log/gate.ts';
import { effectId, type Id } from '../../../log/ids.ts';
import { defineKind, need } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { notify } from '../../../log/notices.ts';
import { firstVersion, revise, versionsOf } from '../../../log/versions.ts';
import { called } from '../../../table/character/record.ts';
import { change, diceCount } from '../fields.ts';
import { relist } from '../list/entries.ts';
import { canSpend, type Spent, targetsOf } from '../rules/spending.ts';
import type { FantasyState, TraitText } from '../state.ts';
import { inConflict, onceClosed } from './guards.ts';
import { type Conflict, type Outcome, type Share, shareOf } from './state.ts';

/** What every event after the close names. */
export const afterClose = { conflict: field.id, close: field.id, by: field.id };

/** For events: the outcome that one belongs to, unless its close has been undone. */
export function needOutcome(state: FantasyState, body: { conflict: Id; close: Id }): [Conflict, Outcome] {
  const conflict = need(state.conflicts[body.conflict]);
  return [conflict, need(conflict.outcome?.closes.includes(body.close) ? conflict.outcome : null)];
}

export function shareFor(outcome: Outcome, by: Id, target: Id): Share {
  const held = shareOf(outcome, by, target);
  if (held) return held;
  const share = { by, target, successes: 0, suggestion: null, answer: null };
  outcome.shares.push(share);
  return share;
}

/** A winner's whole division, so that two phones' divisions replace each other and never add up. */
export const SuccessesDivided = defineKind({
  type: 'conflict.divide',
  label: say('kind.conflict.divide'),
  schema: v.object({ ...afterClose, on: field.list(v.object({ target: field.id, successes: diceCount })) }),
  scope: inConflict,
  apply(state: FantasyState, body): void {
    const [conflict, outcome] = needOutcome(state, body);
    const { by, on } = body;
    // A second close with another result brings a division that the standing result does not bear.
    if (!canSpend(outcome.scores, by, on)) return;
    for (const { target } of on) shareFor(outcome, by, target);
    for (const share of outcome.shares) {
      if (share.by !== by || share.answer) continue;
      share.successes = on.find(({ target }) => target === share.target)?.successes ?? 0;
    }
    settle(state, conflict, outcome, by);
  },
});

/** After a change to a winner's shares. */
export function settle(state: FantasyState, conflict: Conflict, outcome: Outcome, by: Id): void {
  relist(state, conflict);
  if (canSpend(outcome.scores, by, spentBy(outcome, by))) return;
  notify(state, {
    key: `overspent ${conflict.id} ${by}`,
    text: say('notice.successes.overspent', { name: called(state, by) }),
    page: `play/${conflict.id}`,
  });
}

export const spentBy = (outcome: Outcome, by: Id): Spent[] =>
  outcome.shares.filter((share) => share.by === by).map(({ target, successes }) => ({ target, successes }));

export const SuggestionMade = defineKind({
  type: 'conflict.suggest',
  label: say('kind.conflict.suggest'),
  schema: v.object({
    ...afterClose,
    target: field.id,
    words: field.words,
    change: v.nullable(change),
    replaces: field.list(field.id),
  }),
  scope: inConflict,
  apply(state: FantasyState, body, { id }): void {
    const share = shareFor(needOutcome(state, body)[1], body.by, body.target);
    const value = { words: body.words, change: body.change };
    if (!share.suggestion) share.suggestion = firstVersion(id, value);
    else if (revise(share.suggestion, { version: id, value }, body.replaces)) {
      const text = say('notice.suggestion.rival', { name: called(state, body.target) });
      notify(state, { key: `rival ${id}`, text, page: 'history' });
    }
  },
});

export const OVERSPENT: Refusal = refuse('overspent', say('successes.overspent'));
export const ANSWERED: Refusal = refuse('answered', say('suggestion.answered'));

/** A change with a null trait adds a new one. */
export const suggest = (
  id: Id,
  by: Id,
  target: Id,
  words: string,
  wanted: (TraitText & { trait: Id | null }) | null,
): Action<FantasyState> =>
  onceClosed(id, (outcome, cause) => {
    const share = shareOf(outcome, by, target);
    if (share?.answer) return ANSWERED;
    if (!targetsOf(outcome.scores, by).includes(target)) return refuse('not-beaten', say('suggestion.not-beaten'));
    const change = wanted && { ...wanted, trait: wanted.trait ?? effectId(id, by, target) };
    const replaces = share?.suggestion ? versionsOf(share.suggestion) : [];
    return [SuggestionMade.create({ ...cause, by, target, words, change, replaces })];
  });

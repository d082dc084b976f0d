import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import { type Action, refuse } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { defineKind, need } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { notify } from '../../../log/notices.ts';
import { versionsOf } from '../../../log/versions.ts';
import { CharacterWritten } from '../../../table/character/events.ts';
import { called } from '../../../table/character/record.ts';
import { change, diceCount } from '../fields.ts';
import { highestOf } from '../harm.ts';
import { relist } from '../list/entries.ts';
import { REPLIES, type Reply } from '../rules/listing.ts';
import type { FantasyState } from '../state.ts';
import { changeTrait } from '../traits.ts';
import { afterClose, needOutcome, settle, shareFor } from './dividing.ts';
import { inConflict, onceClosed } from './guards.ts';
import { type Share, shareOf } from './state.ts';

export const SuggestionAnswered = defineKind({
  type: 'conflict.answer',
  label: say('kind.conflict.answer'),
  schema: v.object({
    ...afterClose,
    target: field.id,
    reply: v.picklist(REPLIES),
    /** The successes behind the suggestion, which are the harm if it is refused. */
    successes: diceCount,
    change: v.nullable(change),
    /** The versions of the changed trait that it replaces. */
    saw: field.list(field.id),
  }),
  scope: inConflict,
  effect: ({ conflict, by, target }) => `answer ${conflict} ${by} ${target}`,
  holds(state: FantasyState, { conflict, by, target, reply, successes, change }): boolean {
    const outcome = state.conflicts[conflict]?.outcome;
    const share = outcome && shareOf(outcome, by, target);
    const offered = reply === 'accept' ? (share?.suggestion?.value.change ?? null) : null;
    return share?.successes === successes && JSON.stringify(offered) === JSON.stringify(change);
  },
  apply(state: FantasyState, body, { id, seat, time }): void {
    const [conflict, outcome] = needOutcome(state, body);
    const { by, target, reply, successes, change } = body;
    const sheet = need(state.characters[target]);
    const share = shareFor(outcome, by, target);
    const own = seat === sheet.seat;
    const earlier = share.answer;
    if (earlier) {
      const outranks = own && !earlier.own;
      if (earlier.reply !== reply || share.successes !== successes) {
        const standing = outranks ? reply : earlier.reply;
        const whose = own === earlier.own ? 'first' : 'own';
        const text = say('notice.suggestion.answers', { name: called(state, target), whose, standing });
        notify(state, { key: `answers ${conflict.id} ${by} ${target}`, text, page: `play/${conflict.id}` });
      }
      if (!outranks) return;
      takeBackChange(state, share);
    }
    share.successes = successes;
    share.answer = { reply, event: id, time, own, highest: null, changed: null };
    if (change && !conflict.sameAs) {
      const held = sheet.traits.find((trait) => trait.id === change.trait);
      const before = held ? { version: held.version, value: held.value, rivals: held.rivals } : null;
      share.answer.changed = { trait: change.trait, before };
      changeTrait(state, sheet, change, id, body.saw);
    }
    share.answer.highest = highestOf(sheet);
    settle(state, conflict, outcome, by);
  },
});

/** Puts a trait back as it was before an accepted suggestion, unless someone has edited it since. */
export function takeBackChange(state: FantasyState, { target, answer }: Share): void {
  const sheet = state.characters[target];
  const trait = sheet?.traits.find(({ id }) => id === answer?.changed?.trait);
  if (!sheet || !trait || !answer?.changed || trait.version !== answer.event) return;
  const { before } = answer.changed;
  if (before) Object.assign(trait, before);
  else sheet.traits = sheet.traits.filter((held) => held !== trait);
  answer.changed = null;
}

export const answer = (id: Id, by: Id, target: Id, reply: Reply): Action<FantasyState> =>
  onceClosed(id, (outcome, cause, state) => {
    const share = shareOf(outcome, by, target);
    if (!share?.successes) return refuse('no-suggestion', say('suggestion.unspent', { name: called(state, target) }));
    if (share.answer) return refuse('answered', say('suggestion.answered-already'));
    const change = reply === 'accept' ? (share.suggestion?.value.change ?? null) : null;
    const trait = state.characters[target]?.traits.find((held) => held.id === change?.trait);
    const saw = trait ? versionsOf(trait) : [];
    return [SuggestionAnswered.create({ ...cause, by, target, reply, successes: share.successes, change, saw })];
  });

/** Naming a character at any other time puts nothing on the List. */
export const LoserNamed = defineKind({
  type: 'conflict.name',
  label: say('kind.conflict.name'),
  schema: v.object({
    conflict: field.id,
    close: field.id,
    character: field.id,
    name: field.name,
    saw: field.list(field.id),
  }),
  scope: inConflict,
  apply(state: FantasyState, body, event): void {
    const [conflict, outcome] = needOutcome(state, body);
    const { character, name, saw } = body;
    CharacterWritten.apply(state, { character, field: 'name', text: name, replaces: saw }, event);
    for (const loser of outcome.losers) loser.named ||= loser.character === character;
    relist(state, conflict);
  },
});

export const nameLoser = (id: Id, character: Id, name: string): Action<FantasyState> =>
  onceClosed(id, (_, cause, state) => {
    const sheet = state.characters[character];
    return [LoserNamed.create({ ...cause, character, name, saw: sheet ? versionsOf(sheet.name) : [] })];
  });

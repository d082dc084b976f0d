// Claiming goes on until everyone is content, or has nothing left.

import * as v from 'valibot';
import { Undone } from '../../../log/directives.ts';
import type { TableEvent } from '../../../log/event.ts';
import * as field from '../../../log/fields.ts';
import { type Action, refuse } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { defineKind, need } from '../../../log/kind.ts';
import type { History } from '../../../log/log.ts';
import { say } from '../../../log/message.ts';
import { traitsOf } from '../../../table/character/record.ts';
import type { FantasyState } from '../state.ts';
import { ConflictClosed } from './closing.ts';
import { DieCorrected } from './dice.ts';
import { inConflict, whileClaiming } from './guards.ts';
import { listWishes, offerFor, type Wish } from './offers.ts';
import { type Conflict, type Member, sideOf, sidesOf } from './state.ts';
import { unfinishedClaims, unrolledOf } from './tally.ts';

/** `saw` has the claims that were in view. One that it lacks, made later or on a phone apart, makes them think again. */
export const ClaimingDone = defineKind({
  type: 'conflict.done',
  label: say('kind.conflict.done'),
  schema: v.object({ conflict: field.id, characters: field.list(field.id), saw: field.list(field.id) }),
  scope: inConflict,
  effect: ({ conflict, characters, saw }) => `done ${conflict} ${characters} ${saw}`,
  takes: ({ conflict }, later) => ConflictClosed.is(later) && later.body.conflict === conflict,
  apply(state: FantasyState, { conflict, characters, saw }): void {
    need(state.conflicts[conflict]).done.push(...characters.map((character) => ({ character, saw: [...saw] })));
  },
});

/** An ally's claim changes nothing for it. */
export const isDone = (conflict: Conflict, { character, side }: Member): boolean =>
  conflict.done.some(
    (said) =>
      said.character === character &&
      conflict.claims.every(
        (claim) =>
          said.saw.includes(claim.id) || (claim.character !== character && sideOf(conflict, claim.character) === side),
      ),
  );

export const traitWishes = (state: FantasyState, owner: Id): (Wish & { from: 'trait' })[] =>
  traitsOf(state.characters[owner]).map(({ id }) => ({ from: 'trait', owner, trait: id, fit: 'full' }));

function hasAnythingLeft(state: FantasyState, conflict: Conflict, member: Member): boolean {
  const isOpen = (wish: Wish): boolean => offerFor(state, conflict, member, wish)?.bar === null;
  return (
    isOpen({ from: 'nothing' }) ||
    conflict.members.some(({ character }) => traitWishes(state, character).some(isOpen)) ||
    state.bonuses.some(({ name }) => isOpen({ from: 'bonus', name })) ||
    listWishes(state, conflict, member.character).some(([wish]) => isOpen(wish))
  );
}

/** Those whom the close waits for. */
export const stillThinking = (state: FantasyState, conflict: Conflict): Id[] =>
  conflict.members
    .filter(
      (member) =>
        unrolledOf(conflict, member.character) > 0 ||
        (!isDone(conflict, member) && hasAnythingLeft(state, conflict, member)),
    )
    .map(({ character }) => character);

export const sayDone = (id: Id, characters: Id[]): Action<FantasyState> =>
  whileClaiming(id, (conflict) =>
    sidesOf(conflict).length < 2
      ? refuse('one-side', say('conflict.one-side'))
      : [ClaimingDone.create({ conflict: id, characters, saw: conflict.claims.map((claim) => claim.id) })],
  );

/**
 * Whether this phone should now close the conflict unasked. Only the one that took its last step does, so phones that
 * race write one close. After an undo or a correction none does, since someone has just gone back on purpose.
 */
export function closesHere(history: History<FantasyState>, conflict: Conflict, device: Id): boolean {
  const { state, events, kinds } = history;
  if (conflict.outcome || sidesOf(conflict).length < 2 || unfinishedClaims(conflict).length > 0) return false;
  if (stillThinking(state, conflict).length > 0) return false;
  const isOfIt = ({ type, body }: TableEvent): boolean => kinds.get(type)?.scope?.(body) === conflict.id;
  const steps = new Set(events.filter(isOfIt).map(({ id }) => id));
  const last = events.findLast((event) =>
    Undone.is(event) ? event.body.events.some((id) => steps.has(id)) : steps.has(event.id),
  );
  return last?.device === device && !Undone.is(last) && !DieCorrected.is(last);
}

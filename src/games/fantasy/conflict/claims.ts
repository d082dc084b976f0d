import * as v from 'valibot';
import type { TableEvent } from '../../../log/event.ts';
import * as field from '../../../log/fields.ts';
import type { Id } from '../../../log/ids.ts';
import { defineKind, type Kind, need } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { notify } from '../../../log/notices.ts';
import { called } from '../../../table/character/record.ts';
import { bonusName, diceCount, side, traitName, traitValue } from '../fields.ts';
import { crossOff } from '../list/entries.ts';
import { FITS } from '../rules/claiming.ts';
import type { FantasyState } from '../state.ts';
import { traitOn } from '../traits.ts';
import { barOf, onceKey } from './bars.ts';
import { inConflict } from './guards.ts';
import { admit } from './members.ts';
import { type Claim, type Conflict, type Member, type Source, sideOf } from './state.ts';

const source = v.variant('from', [
  v.object({
    from: v.literal('trait'),
    trait: field.effect,
    owner: field.id,
    name: traitName,
    value: traitValue,
    fit: v.picklist(FITS),
  }),
  v.object({ from: v.literal('list'), entries: field.list(field.effect), earned: field.list(field.id) }),
  v.object({ from: v.literal('nothing') }),
  v.object({ from: v.literal('loose') }),
]);

interface Claimed<S extends Source> extends Member {
  conflict: Id;
  source: S;
  count: number;
  /** How many such claims its phone had seen: more than none only for loose dice, or when the GM overruled. */
  again: number;
  overruled: boolean;
}

const keyOf = (body: Claimed<Source>): string => `${onceKey(body.source, body)} ${body.again}`;

function isAllowed(state: FantasyState, body: Claimed<Source>): boolean {
  const { character, side, source, overruled } = body;
  const conflict = state.conflicts[body.conflict];
  if (!conflict || (sideOf(conflict, character) ?? side) !== side) return false;
  if (source.from === 'trait') {
    const trait = traitOn(state.characters[source.owner], source.trait)?.value;
    if (trait?.value !== source.value || trait.removed) return false;
  }
  // Whether half of 1 gives a die is an option.
  return overruled || [undefined, 'no-dice'].includes(barOf(state, conflict, body, source)?.refused);
}

const claimKind = <S extends Source>(type: string, source: v.GenericSchema<S>): Kind<FantasyState, Claimed<S>> =>
  defineKind<FantasyState, Claimed<S>>({
    type,
    label: say('kind.conflict.claim'),
    schema: v.object({
      conflict: field.id,
      character: field.id,
      side,
      source,
      count: diceCount,
      again: field.whole(0, field.LIMITS.items),
      overruled: v.boolean(),
    }),
    scope: inConflict,
    effect: (body) => `claim ${body.conflict} ${keyOf(body)}`,
    holds: isAllowed,
    apply: addClaim,
  });

export const DiceClaimed = claimKind('conflict.claim', source);

/** A type of its own, which a table with no bonus never writes. */
export const BonusClaimed = claimKind('conflict.bonus', v.object({ from: v.literal('bonus'), name: bonusName }));

/** Points a claim at the trait that its own has been merged into. False if there is none. */
function followTrait(state: FantasyState, claim: Claim): boolean {
  const { source } = claim;
  if (source.from !== 'trait') return false;
  const trait = traitOn(state.characters[source.owner], source.trait)?.id ?? source.trait;
  if (trait === source.trait) return false;
  claim.source = { ...source, trait };
  claim.key = claim.key.replace(source.trait, trait);
  return true;
}

function noticeTwice(state: FantasyState, conflict: Conflict, claim: Claim): void {
  const { id, character, source, key } = claim;
  if (!conflict.claims.some((other) => other.key === key && other.id !== id)) return;
  notify(state, {
    key: `twice ${conflict.id} ${key}`,
    text: say('notice.claim.twice', {
      name: called(state, character),
      from: source.from,
      what: 'name' in source ? source.name : '',
    }),
    page: `play/${conflict.id}`,
  });
}

/** Once two traits are one, so are their claims. A closed conflict stands as it was counted. */
export function uniteClaims(state: FantasyState): void {
  for (const conflict of Object.values(state.conflicts).filter(({ outcome }) => !outcome)) {
    for (const claim of conflict.claims) if (followTrait(state, claim)) noticeTwice(state, conflict, claim);
  }
}

function addClaim(state: FantasyState, body: Claimed<Source>, { id }: TableEvent): void {
  const conflict = need(state.conflicts[body.conflict]);
  const { character, source, count } = body;
  const claim: Claim = { id, character, source, count, key: keyOf(body), dice: [], outrun: [] };
  admit(state, conflict, body, id);
  followTrait(state, claim);
  noticeTwice(state, conflict, claim);
  conflict.claims.push(claim);
  if (source.from !== 'list' || conflict.sameAs) return;
  const cross = { cause: id, why: 'dice', session: conflict.session, conflict: conflict.id } as const;
  for (const entry of source.entries) crossOff(state, entry, cross);
}

export const findClaim = (state: FantasyState, conflict: Id, claim: Id): Claim | undefined =>
  state.conflicts[conflict]?.claims.find(({ id }) => id === claim);

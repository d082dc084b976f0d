// What keeps a character from making a claim.

import { type Refusal, refuse } from '../../../log/gate.ts';
import { say } from '../../../log/message.ts';
import { called } from '../../../table/character/record.ts';
import { harmOf, isOut } from '../harm.ts';
import { harmBars, traitDice } from '../rules/claiming.ts';
import type { FantasyState } from '../state.ts';
import { type Conflict, type Member, type Source, sideOf } from './state.ts';
import { sidesWithNothing } from './tally.ts';

/** What can be claimed only once: a trait by a side, the List or a bonus by a character, nothing by a side. */
export function onceKey(source: Source, { character, side }: Member): string {
  if (source.from === 'trait') return `trait ${side} ${source.trait}`;
  if (source.from === 'bonus') return `bonus ${character} ${source.name.replaceAll(' ', '_')}`;
  return source.from === 'nothing' ? `nothing ${side}` : `${source.from} ${character}`;
}

export const timesClaimed = (conflict: Conflict, source: Source, member: Member): number =>
  new Set(conflict.claims.map(({ key }) => key).filter((key) => key.startsWith(`${onceKey(source, member)} `))).size;

export function barOf(state: FantasyState, conflict: Conflict, member: Member, source: Source): Refusal | null {
  const { character, side } = member;
  if (source.from === 'loose') return null;
  if (timesClaimed(conflict, source, member) > 0) {
    return refuse('claimed', source.from === 'list' ? say('claim.once') : say('claim.already'));
  }
  if (isOut(state, conflict.session, character))
    return refuse('out', say('claim.out', { name: called(state, character) }));
  if (source.from === 'list' || source.from === 'bonus') return null;
  if (source.from === 'nothing') {
    const hasTraits = conflict.claims.some(
      (held) => held.source.from === 'trait' && sideOf(conflict, held.character) === side,
    );
    return hasTraits ? refuse('has-traits', say('claim.has-traits')) : null;
  }
  const ownerSide = sideOf(conflict, source.owner);
  if (source.owner !== character && (ownerSide === undefined || ownerSide === side)) {
    return refuse('not-opponent', say('claim.not-opponent'));
  }
  if (sidesWithNothing(conflict).includes(side)) return refuse('has-nothing', say('claim.has-nothing'));
  const harm = harmOf(state, conflict.session, character);
  if (traitDice(source.value, source.fit, harm, state.options.rounding) > 0) return null;
  return harmBars(source.value, harm)
    ? refuse('hurt', say('claim.hurt', { harm }))
    : refuse('no-dice', say('claim.half-of-one'));
}

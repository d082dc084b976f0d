// What a character can claim now, and why not. The screens show these, and the gate takes nothing else.

import { type Action, type Refusal, refuse } from '../../../log/gate.ts';
import { effectId, type Id } from '../../../log/ids.ts';
import type { NewEvent } from '../../../log/kind.ts';
import { say, stored } from '../../../log/message.ts';
import { CharacterMade } from '../../../table/character/events.ts';
import type { DeckTrait } from '../../../table/character/record.ts';
import { called, OPPONENT, traitsOf } from '../../../table/character/record.ts';
import { storedKey } from '../../../words/catalogue.ts';
import { linesOf, presentAt } from '../list/entries.ts';
import { doubledIf, type Fit, fittedDice } from '../rules/claiming.ts';
import { crossing, type Place, placesOf } from '../rules/crossing.ts';
import type { FantasyState, TraitText } from '../state.ts';
import { barOf, timesClaimed } from './bars.ts';
import { BonusClaimed, DiceClaimed } from './claims.ts';
import { whileClaiming } from './guards.ts';
import { ConflictJoined } from './members.ts';
import type { Conflict, Member, Source } from './state.ts';
import { isDoubled } from './tally.ts';

/** What a claimant asks for. */
export type Wish =
  | { from: 'trait'; owner: Id; trait: Id; fit: Fit }
  | { from: 'list'; entry: Id | 'all' }
  | { from: 'bonus'; name: string }
  | { from: 'nothing' }
  | { from: 'loose'; count: number };

export interface Offer {
  wish: Wish;
  source: Source;
  /** Before doubling, and as if no bar held. */
  count: number;
  /** The dice to pick up. */
  dice: number;
  /** The GM can overrule any of these. */
  bar: Refusal | null;
}

const POOL = stored('opposition');

export const POOL_DECK: DeckTrait[] = [{ name: POOL, id: storedKey(POOL) }];

/** A nameless opponent's dice stand as its one trait, but say nothing about it that could be turned against it. */
export const isPool = (owner: Id, trait: Id, name: string): boolean => trait === effectId(owner, 0) && name === POOL;

function grant(state: FantasyState, conflict: Conflict, character: Id, wish: Wish): [Source, number] | null {
  if (wish.from === 'nothing') return [{ from: 'nothing' }, 1];
  if (wish.from === 'loose') return [{ from: 'loose' }, wish.count];
  if (wish.from === 'bonus') {
    const bonus = state.bonuses.find(({ name }) => name === wish.name);
    return bonus ? [{ ...wish }, bonus.dice] : null;
  }
  if (wish.from === 'list') {
    const which = wish.entry === 'all' ? 'all' : state.list.findIndex(({ id }) => id === wish.entry);
    const { lines, dice } = crossing(
      linesOf(state),
      presentAt(state, conflict.session),
      character,
      which,
      state.listRules,
    );
    const entries = lines.flatMap((at) => state.list[at] ?? []);
    const source = { entries: entries.map(({ id }) => id), earned: entries.map(({ cause }) => cause) };
    return dice > 0 ? [{ from: 'list', ...source }, dice] : null;
  }
  const trait = traitsOf(state.characters[wish.owner]).find(({ id }) => id === wish.trait);
  if (!trait || (wish.owner !== character && isPool(wish.owner, trait.id, trait.value.name))) return null;
  const { name, value } = trait.value;
  return [{ ...wish, name, value }, Math.max(1, fittedDice(value, wish.fit, state.options.rounding))];
}

/** Null when there is no such thing to claim. */
export function offerFor(state: FantasyState, conflict: Conflict, member: Member, wish: Wish): Offer | null {
  const granted = grant(state, conflict, member.character, wish);
  if (!granted) return null;
  const [source, count] = granted;
  const dice = doubledIf(source.from === 'trait' && isDoubled(conflict, member.character), count);
  return { wish, source, count, dice, bar: barOf(state, conflict, member, source) };
}

/** A character's ways to cross off: its best entry of each place, and all at once if it has several. */
export function listWishes(state: FantasyState, conflict: Conflict, character: Id): [Wish, Place | 'all'][] {
  const own = [...placesOf(linesOf(state), presentAt(state, conflict.session))].flatMap(([at, place]) => {
    const entry = state.list[at];
    return entry?.character === character ? [[place, entry.id] as const] : [];
  });
  // Of two entries in the middle, spending the lower keeps the better chance to return.
  const wishes = [...new Map(own)].map(([place, entry]): [Wish, Place | 'all'] => [{ from: 'list', entry }, place]);
  return own.length > 1 ? [...wishes, [{ from: 'list', entry: 'all' }, 'all']] : wishes;
}

export const claim = (id: Id, character: Id, wish: Wish, overrule = false): Action<FantasyState> =>
  whileClaiming(id, (conflict, state) => {
    const member = conflict.members.find((held) => held.character === character);
    if (!member) return refuse('not-in', say('claim.not-in', { name: called(state, character) }));
    const offer = offerFor(state, conflict, member, wish);
    if (!offer) return refuse('no-such', say('claim.gone'));
    const { source, count, bar } = offer;
    if (count < 1) return refuse('no-dice', say('claim.no-dice'));
    if (bar && !overrule) return bar;
    const again = timesClaimed(conflict, source, member);
    const body = { conflict: id, ...member, count, again, overruled: bar !== null };
    return [
      source.from === 'bonus' ? BonusClaimed.create({ ...body, source }) : DiceClaimed.create({ ...body, source }),
    ];
  });

/**
 * A nameless character of the GM's with one trait, claimed at once: so it is doubled, and put out, like anyone. It needs
 * no count where the table compares its dice by hand.
 */
export const addOpponent = (id: Id, side: number, count?: number, calledSo = ''): Action<FantasyState> =>
  whileClaiming(id, (conflict, state, actor) => {
    const seat = state.sessions[conflict.session]?.gm ?? actor.seat;
    if (!seat) return refuse('no-seat', say('conflict.no-seat'));
    const taken = new Set(conflict.members.map(({ character }) => state.characters[character]?.name.value));
    let name: string = calledSo.trim() || OPPONENT;
    for (let number = 2; taken.has(name); number++) name = `${calledSo.trim() || OPPONENT} ${number}`;
    const character = actor.newId();
    const made = (traits: TraitText[]): NewEvent =>
      CharacterMade.create({ name, named: false, seat, aim: '', traits, deck: POOL_DECK }, character);
    if (count === undefined) return [made([]), ConflictJoined.create({ conflict: id, character, side })];
    const trait = { name: POOL, value: count };
    const source: Source = { from: 'trait', trait: effectId(character, 0), owner: character, ...trait, fit: 'full' };
    return (
      barOf(state, conflict, { character, side }, source) ?? [
        made([{ ...trait, removed: false }]),
        DiceClaimed.create({ conflict: id, character, side, source, count, again: 0, overruled: false }),
      ]
    );
  });

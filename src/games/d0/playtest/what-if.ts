// Puts a table's sheets and wishes through a refresh model, with the game's own actions and events.

import type { TableEvent } from '../../../log/event.ts';
import { type Action, type Actor, isRefusal } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import type { History } from '../../../log/log.ts';
import { traitsOf } from '../../../table/character/record.ts';
import { sum } from '../../../table/playtest/figures.ts';
import { endFrames } from '../frames.ts';
import type { Model } from '../models.ts';
import { appraise } from '../offer.ts';
import { d0 } from '../ruleset.ts';
import { doublingsOf, isAvailable, traitOf } from '../sheet.ts';
import type { Character, D0State, Trait } from '../state.ts';
import { POLICIES } from './buying.ts';
import { bestOf, countBid, countEffort, countTurn, type Measures, totalOf } from './measures.ts';

export const RUNS = 40;
/** Each of the usual rates divides it. */
export const FRAMES = 30;
export const MOST_SHEETS = 6;

export interface Supposed extends Pick<D0State, 'columns' | 'pointsPerFrame'> {
  sheets: Character[];
  /** By character: what it bid in each frame of real play. */
  wishes: Readonly<Record<Id, Id[][]>>;
  /** How many traits a character with no such frames wants in each. */
  appetite: number;
}

export interface Simulated extends Measures {
  model: Model;
  /** Traits that were wished for, and those of them that were there. */
  wished: number;
  granted: number;
}

/** The sheets that have played most, and before any play the players' own. */
export const sheetsToTry = (state: D0State, wishes: Supposed['wishes']): Character[] =>
  Object.values(state.characters)
    .filter((sheet) => !sheet.retired && keptTraits(sheet).length > 0)
    .sort((a, b) => (wishes[b.id]?.length ?? 0) - (wishes[a.id]?.length ?? 0) || +!a.seat - +!b.seat)
    .slice(0, MOST_SHEETS);

const keptTraits = (sheet: Character): Trait[] => traitsOf(sheet).filter(({ lost }) => !lost);

/** Park and Miller's generator. */
function seeded(seed: number): Actor['roll'] {
  const modulus = 2 ** 31 - 1;
  let value = seed;
  return (sides) => {
    value = (value * 48_271) % modulus;
    return Math.floor((value / modulus) * sides) + 1;
  };
}

function wishOf(sheet: Character, { wishes, appetite }: Supposed, roll: Actor['roll']): Trait[] {
  const frames = wishes[sheet.id];
  if (frames?.some((frame) => frame.length > 0)) {
    const traits = new Set(frames[roll(frames.length) - 1]?.flatMap((id) => traitOf(sheet, id) ?? []));
    return [...traits].filter(({ lost, value }) => !lost && !value.removed);
  }
  const left = keptTraits(sheet);
  return Array.from({ length: Math.min(appetite, left.length) }).flatMap(() => {
    let mark = roll(sum(left, doublingsOf));
    const at = left.findIndex((trait) => {
      mark -= doublingsOf(trait);
      return mark <= 0;
    });
    return left.splice(at, 1);
  });
}

function rested(sheet: Character): Character {
  const traits = sheet.traits.map((trait) => ({ ...trait, spent: null }));
  return { ...sheet, traits, points: 0, paid: 0, stakes: [], staked: false };
}

const KINDS = new Map(d0.kinds.map((kind) => [kind.type, kind]));

/** The same arguments give the same result, and every model meets the same wishes. */
export function* simulate(model: Model, supposed: Supposed, runs: number = RUNS): Generator<void, Simulated> {
  const { columns, pointsPerFrame } = supposed;
  const wishRoll = seeded(20_080_827);
  let ids = 0;
  const actor: Actor = { seat: null, device: '', now: () => 0, newId: () => `${ids++}`, roll: seeded(1_234_567) };
  const tally: Simulated = { model, ...totalOf([]), wished: 0, granted: 0 };

  for (let run = 0; run < runs; run++) {
    const cast = supposed.sheets.map(rested);
    const characters = Object.fromEntries(cast.map((sheet) => [sheet.id, sheet]));
    const state: D0State = { ...d0.initial(), model, columns, pointsPerFrame, characters };
    const bests = new Map<Id, Id>();
    // No gate and no log: these events are well made, and nobody reads them again.
    const act = (action: Action<D0State>, before?: (event: TableEvent) => void): void => {
      const drafts = action(state, actor, { table: '' } as History<D0State>);
      for (const { type, body } of isRefusal(drafts) ? [] : drafts) {
        const event = { id: actor.newId(), table: '', seat: null, time: 0, type, body } as TableEvent;
        before?.(event);
        KINDS.get(type)?.apply(state, body, event);
      }
    };
    const bid = (sheet: Character): void => {
      const wished = wishOf(sheet, supposed, wishRoll);
      const offer = wished.filter(isAvailable).map(({ id }) => ({ trait: id, struck: null }));
      const { traits } = appraise(state, sheet.id, { traits: offer, sacrifices: [] });
      countTurn(tally, sheet);
      tally.wished += wished.length;
      tally.granted += traits.length;
      for (const { trait, rate } of traits) {
        (traitOf(sheet, trait) as Trait).spent = { auction: actor.newId(), rate, waited: 0, earned: 0, rolled: 0 };
      }
      countBid(tally, traits, bests.get(sheet.id));
      const best = bestOf(traits);
      if (best) bests.set(sheet.id, best);
    };

    for (let frame = 0; frame < FRAMES; frame++) {
      cast.forEach(bid);
      act(endFrames());
      for (const sheet of cast) {
        for (const action of POLICIES[model](state, sheet)) act(action, (event) => countEffort(tally, sheet, event));
      }
      yield;
    }
  }
  return tally;
}

import * as v from 'valibot';
import type { TableEvent } from '../../log/event.ts';
import * as field from '../../log/fields.ts';
import { type Action, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { sessionOf } from '../../table/sessions.ts';
import { castOf, clockOf, frameOf } from './clock.ts';
import * as own from './fields.ts';
import { MODELS, type Model, returnFrame, usesPoints } from './models.ts';
import { isSpent, NOT_SPENT, spendingOf, spentTraits, stillSpent, traitOf, withCharacter } from './sheet.ts';
import type { Character, D0State, Spending, Trait } from './state.ts';

/** How many more frames must end before it returns by direct expiration. */
export const framesLeft = ({ rate, waited }: Spending): number => Math.max(1, returnFrame(rate, -waited));

export function wait(trait: Trait, frames: number, model: Model): void {
  const { spent } = trait;
  if (!spent || frames <= 0) return;
  if (model === 'direct' && frames >= framesLeft(spent)) trait.spent = null;
  if (model === 'approximate') spent.earned += frames;
  spent.waited += frames;
}

type Count = { clock: Id; from: number };

/** A phone that missed the start of a session counted on from the table's clock. Its frames are the session's. */
export function onTheClockInUse(state: D0State, { clock, from }: Count, { seat, table }: TableEvent): Count {
  const session = clock === table ? (sessionOf(state, seat) ?? sessionOf(state, null)) : undefined;
  const sinceStart = from - frameOf(state, clock);
  const isMissed = session?.table === table && sinceStart >= 0;
  return isMissed ? { clock: session.id, from: sinceStart + 1 } : { clock, from };
}

export const FramesEnded = defineKind({
  type: 'frame.end',
  label: say('kind.d0.frame.end'),
  schema: v.object({
    clock: field.id,
    from: own.tally,
    frames: field.whole(1, own.LIMITS.frames),
    model: v.picklist(MODELS),
    points: own.points,
    saw: v.object({ cast: field.list(field.id) }),
  }),
  scope: ({ clock }) => clock,
  effect: ({ clock, from, frames }) => `frame ${clock} ${from} ${frames}`,
  holds(state: D0State, counted, event): boolean {
    const { clock, from } = onTheClockInUse(state, counted, event);
    return from === frameOf(state, clock);
  },
  takes: ({ clock }, { type, body }) => type === 'frame.end' && (body as Count).clock === clock,
  apply(state: D0State, { frames, model, points, saw, ...counted }, event): void {
    const { clock: id, from } = onTheClockInUse(state, counted, event);
    const to = from + frames;
    state.clocks[id] ??= { frame: to, model, ended: event.time, reached: {} };
    const clock = state.clocks[id];
    if (to > clock.frame) Object.assign(clock, { frame: to, model, ended: event.time });
    for (const member of saw.cast) {
      const character = state.characters[member];
      // Frames that another phone has ended for them already do not count again.
      const fresh = to - Math.max(from, clock.reached[member] ?? 0);
      if (!character || fresh <= 0) continue;
      clock.reached[member] = to;
      character.points += points * fresh;
      character.staked = false;
      for (const trait of character.traits) wait(trait, fresh, model);
    }
  },
});

export function bringBack(character: Character, id: Id, auction: Id): void {
  const trait: Trait | undefined = stillSpent(character, id, auction);
  if (trait) trait.spent = null;
}

export const Rested = defineKind({
  type: 'frame.rest',
  label: say('kind.d0.frame.rest'),
  // It names what it returns, so that a trait spent meanwhile on another phone stays spent.
  schema: v.object({ saw: field.list(v.object({ character: field.id, ...own.spending }), field.LIMITS.events) }),
  effect: ({ saw }) => `rest ${saw.map((spending) => spending.trait + spending.saw)}`,
  apply(state: D0State, { saw: spendings }): void {
    for (const { character, trait, saw } of spendings) {
      const owner = state.characters[character];
      if (owner) bringBack(owner, trait, saw);
    }
  },
});

export const TraitReturned = defineKind({
  type: 'trait.return',
  label: say('kind.d0.trait.return'),
  schema: v.object({ character: field.id, ...own.spending }),
  scope: ({ character }) => character,
  effect: ({ trait, saw }) => `return ${trait} ${saw}`,
  apply(state: D0State, { character, trait, saw }): void {
    bringBack(need(state.characters[character]), trait, saw);
  },
});

/** Waits for nobody: what each character is owed stays on their sheet. */
export const endFrames =
  (frames: number = 1): Action<D0State> =>
  (state, actor, { table }) => {
    const { model } = state;
    const clock = clockOf(state, actor.seat, table);
    const points = usesPoints(model) ? state.pointsPerFrame : 0;
    const cast = castOf(state, clock).map(({ id }) => id);
    return [FramesEnded.create({ clock, from: frameOf(state, clock), frames, model, points, saw: { cast } })];
  };

export const rest =
  (): Action<D0State> =>
  (state, actor, { table }) => {
    const saw = castOf(state, clockOf(state, actor.seat, table)).flatMap((character) =>
      spentTraits(character).map((trait) => ({ character: character.id, ...spendingOf(trait) })),
    );
    return saw.length > 0 ? [Rested.create({ saw })] : refuse('nothing-spent', say('d0.nothing-spent'));
  };

/** The ST's word, whatever the model. */
export const returnTrait = (id: Id, traitId: Id): Action<D0State> =>
  withCharacter(id, (character) => () => {
    const trait = traitOf(character, traitId);
    return isSpent(trait) ? [TraitReturned.create({ character: id, ...spendingOf(trait) })] : NOT_SPENT;
  });

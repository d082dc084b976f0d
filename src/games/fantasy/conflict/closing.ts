import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import { type Action, type Actor, type Refusal, refuse } from '../../../log/gate.ts';
import { effectId, type Id } from '../../../log/ids.ts';
import { defineKind, type NewEvent, need } from '../../../log/kind.ts';
import type { History } from '../../../log/log.ts';
import { say } from '../../../log/message.ts';
import { notify } from '../../../log/notices.ts';
import { diceCount, side } from '../fields.ts';
import { relist } from '../list/entries.ts';
import { CONDITIONS } from '../rules/listing.ts';
import { compare, losersOf, type Score, successesOf, verdictOf } from '../rules/pools.ts';
import { targetsOf } from '../rules/spending.ts';
import type { FantasyState } from '../state.ts';
import { markLate } from './dice.ts';
import { SuccessesDivided } from './dividing.ts';
import { inConflict, whileClaiming } from './guards.ts';
import { isPassed, OutcomeBackdated } from './reopening.ts';
import { type Conflict, sidesOf } from './state.ts';
import { bearsOut, countedClaims, facesOf, poolsOf } from './tally.ts';

const MOST = 2 * field.LIMITS.dice;

export const ConflictClosed = defineKind({
  type: 'conflict.close',
  label: say('kind.conflict.close'),
  schema: v.object({
    conflict: field.id,
    byHand: v.boolean(),
    counted: field.list(v.object({ claim: field.id, faces: field.list(field.whole(0, 6), MOST) })),
    /** The events whose dice it counted. */
    dice: field.list(field.id, 10 * MOST),
    scores: field.list(
      v.object({ character: field.id, side, successes: field.list(v.object({ over: side, count: diceCount })) }),
    ),
    losers: field.list(v.object({ character: field.id, named: v.boolean(), entry: field.effect })),
    condition: v.picklist(CONDITIONS),
  }),
  scope: inConflict,
  effect: ({ conflict }) => `close ${conflict}`,
  holds: ({ conflicts }: FantasyState, body) => bearsOut(conflicts[body.conflict], body),
  apply(state: FantasyState, body, { id, time }): void {
    const conflict = need(state.conflicts[body.conflict]);
    if (conflict.outcome) {
      conflict.outcome.closes.push(id);
      if (verdictOf(conflict.outcome.scores) === verdictOf(body.scores)) return;
      notify(state, {
        key: `closes ${conflict.id}`,
        text: say('notice.conflict.closes'),
        page: `play/${conflict.id}`,
      });
      return;
    }
    const { byHand, scores, condition } = body;
    const counted = body.counted.map(({ claim, faces }) => ({ claim, faces: [...faces] }));
    const losers = body.losers.map((loser) => ({ ...loser }));
    conflict.outcome = {
      closes: [id],
      time,
      byHand,
      counted,
      scores,
      losers,
      condition,
      shares: [],
      listed: [],
      late: [],
    };
    for (const claim of conflict.claims) {
      const faces = counted.find((held) => held.claim === claim.id)?.faces;
      for (const [at, die] of claim.dice.entries()) {
        const isLate = die && !body.dice.includes(die.event) && faces?.[at] !== die.face;
        if (isLate) markLate(state, conflict, claim, die.event, [die.face]);
      }
    }
    relist(state, conflict);
  },
});

function close(
  state: FantasyState,
  actor: Actor,
  history: History,
  conflict: Conflict,
  scores: Score[],
  byHand: boolean,
): Refusal | NewEvent[] {
  if (sidesOf(conflict).length < 2) return refuse('one-side', say('conflict.one-side'));
  const id = actor.newId();
  const first = history.events.filter(ConflictClosed.is).find(({ body }) => body.conflict === conflict.id);
  const earlier = first && isPassed(state, first) ? first : undefined;
  const closed = ConflictClosed.create(
    {
      conflict: conflict.id,
      byHand,
      counted: countedClaims(conflict).map((claim) => ({ claim: claim.id, faces: facesOf(conflict, claim) })),
      dice: [...new Set(conflict.claims.flatMap(({ dice }) => dice.flatMap((die) => die?.event ?? [])))],
      scores,
      losers: losersOf(scores).map((character) => ({
        character,
        named: state.characters[character]?.named ?? false,
        entry: effectId(conflict.id, character),
      })),
      condition: earlier?.body.condition ?? state.options.condition,
    },
    id,
  );
  // A winner with one loser to spend on nearly always spends it all, so that takes no tap.
  const divided = scores.flatMap((score) => {
    const [target, another] = targetsOf(scores, score.character);
    if (!target || another) return [];
    const on = [{ target, successes: successesOf(score) }];
    return [SuccessesDivided.create({ conflict: conflict.id, close: id, by: score.character, on })];
  });
  const backdated = earlier ? [OutcomeBackdated.create({ conflict: conflict.id, close: id, time: earlier.time })] : [];
  return [closed, ...backdated, ...divided];
}

/** Ends the claiming with the dice that this phone has. With none remaining, that is a stalemate. */
export const closeConflict = (id: Id): Action<FantasyState> =>
  whileClaiming(id, (conflict, state, actor, history) =>
    close(state, actor, history, conflict, compare(poolsOf(conflict)), false),
  );

export interface Win {
  character: Id;
  successes: number;
  /** The sides that it beat. All the others, unless given. */
  over?: number[];
}

/** For a table that compared its dice by hand. No wins is a stalemate. */
export const recordResult = (id: Id, wins: readonly Win[]): Action<FantasyState> =>
  whileClaiming(id, (conflict, state, actor, history) => {
    const scores = conflict.members.map(({ character, side }) => {
      const win = wins.find((held) => held.character === character);
      const countOver = (over: number): number => (win && (win.over?.includes(over) ?? true) ? win.successes : 0);
      const others = sidesOf(conflict).filter((other) => other !== side);
      return { character, side, successes: others.map((over) => ({ over, count: countOver(over) })) };
    });
    const beats = (side: number, other: number): boolean =>
      scores.some(
        (score) => score.side === side && score.successes.some(({ over, count }) => over === other && count > 0),
      );
    const isMutual = sidesOf(conflict).some((a) => sidesOf(conflict).some((b) => beats(a, b) && beats(b, a)));
    return isMutual ? refuse('mutual', say('conflict.mutual')) : close(state, actor, history, conflict, scores, true);
  });

// The app as the GM of a game for one. It has the same actions and the same dice as anyone.

import { type Action, together } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { TOO_MUCH_HARM } from '../../../table/alone/advice.ts';
import {
  type AppGm,
  type AppMove,
  appSeat,
  knowsSecret,
  type Progress,
  progressIn,
  type Round,
  secretOf,
} from '../../../table/alone/progress.ts';
import type { Result } from '../../../table/alone/script.ts';
import { reveal } from '../../../table/stage/revealing.ts';
import { answer } from '../conflict/answers.ts';
import { closeConflict } from '../conflict/closing.ts';
import { rollTheRest } from '../conflict/dice.ts';
import { suggest } from '../conflict/dividing.ts';
import { sayDone, stillThinking, traitWishes } from '../conflict/done.ts';
import { freeSide, joinConflict, openConflict } from '../conflict/members.ts';
import { claim, offerFor } from '../conflict/offers.ts';
import { revealAndClaim } from '../conflict/revealing.ts';
import { andRoll } from '../conflict/rolling.ts';
import { divide, mostOn } from '../conflict/spending.ts';
import { type Conflict, type Outcome, shareOf, sideOf } from '../conflict/state.ts';
import { poolsOf, unfinishedClaims } from '../conflict/tally.ts';
import { isOut } from '../harm.ts';
import { readTrait } from '../one-line.ts';
import { beginPlay } from '../opening/opening.ts';
import { compare, leadersOf } from '../rules/pools.ts';
import { targetsOf } from '../rules/spending.ts';
import { fantasy } from '../ruleset.ts';
import type { FantasyState } from '../state.ts';
import { type Bargain, type FantasyScene, WEAKNESS } from './script.ts';

export type FantasyProgress = Progress<FantasyScene, Conflict>;
type InConflict = Required<Round<FantasyScene, Conflict>>;
type Move = AppMove<FantasyState> | null;

export const beats = ({ outcome }: Conflict, by: Id, target: Id): boolean =>
  !!outcome && targetsOf(outcome.scores, by).includes(target);

function resultOf({ scene: { offer, fair, bold }, foe, contest }: InConflict, hero: Id): Result | undefined {
  if (!contest.outcome) return undefined;
  if (beats(contest, foe.id, hero)) {
    const reply = shareOf(contest.outcome, foe.id, hero)?.answer?.reply;
    return reply && (reply === 'accept' ? offer.accepted : offer.refused);
  }
  if (!beats(contest, hero, foe.id)) return offer.refused;
  const { answer, suggestion } = shareOf(contest.outcome, hero, foe.id) ?? {};
  // Known by its trait and not by its words, since the language may have changed.
  return answer
    ? answer.reply === 'harm'
      ? bold.refused
      : (suggestion?.value.change ? fair : bold).accepted
    : undefined;
}

/** Puts all of a winner's successes behind a bargain. */
export function propose(
  { id, outcome }: Conflict,
  by: Id,
  target: Id,
  { words, gains }: Bargain,
): Action<FantasyState> {
  const change = gains ? { ...readTrait(gains), removed: false, trait: null } : null;
  const suggested = suggest(id, by, target, words, change);
  const isSpent = !outcome || shareOf(outcome, by, target)?.successes;
  return isSpent ? suggested : together(divide(id, by, target, mostOn(outcome, by, target)), suggested);
}

/** The opponent's next claim. It turns the player's strengths against them only once they have done so to it. */
function nextClaim(
  state: FantasyState,
  progress: FantasyProgress,
  round: InConflict,
): Action<FantasyState> | undefined {
  const { foe, contest } = round;
  const member = contest.members.find(({ character }) => character === foe.id);
  if (!member) return undefined;
  const [own, theirs] = [traitWishes(state, foe.id), traitWishes(state, progress.hero)];
  const [first, ...rest] = knowsSecret(progress) ? own.slice(0, foe.traits.length) : own;
  const isRough = contest.claims.some(
    ({ character, source }) => character !== foe.id && source.from === 'trait' && source.trait === first?.trait,
  );
  const gained = theirs.filter(({ trait }) => progress.played.some(({ contest: { id } }) => trait.startsWith(id)));
  const wish = [first, theirs[WEAKNESS], ...gained, ...rest, ...(isRough ? theirs : [])].find(
    (one) => one && offerFor(state, contest, member, one)?.bar === null,
  );
  const secret = wish !== first && !knowsSecret(progress) && secretOf(state, progress);
  if (secret && !isOut(state, contest.session, foe.id))
    return reveal(fantasy, secret, revealAndClaim(contest.id, foe.id, readTrait(secret.text)) as never);
  return wish && andRoll(claim(contest.id, foe.id, wish));
}

function whileClaiming(state: FantasyState, progress: FantasyProgress, round: InConflict): Move {
  const { foe, contest } = round;
  const { id, members, claims } = contest;
  const isOurs = (character: Id): boolean => state.characters[character]?.seat === appSeat(state);
  const absent = [progress.hero, foe.id].find((character) => sideOf(contest, character) === undefined);
  if (absent) return { action: joinConflict(id, absent, freeSide(members)) };
  const unfinished = unfinishedClaims(contest);
  const short = unfinished.find(({ character }) => isOurs(character));
  if (short) return { action: rollTheRest(id, short.id) };
  if (unfinished.length > 0) return null;

  const leads = leadersOf(compare(poolsOf(contest))).some(({ character }) => character === foe.id);
  // The ending rests on the secret, so that comes out even in the lead.
  const springs = claims.length > 1 && !knowsSecret(progress) && secretOf(state, progress);
  const more = (!leads || springs) && nextClaim(state, progress, round);
  if (more) return { action: more, thinks: claims.length > 0 };
  const thinking = stillThinking(state, contest);
  if (thinking.length === 0) return { action: closeConflict(id), thinks: true };
  return thinking.some(isOurs) ? { action: sayDone(id, thinking.filter(isOurs)) } : null;
}

function onceClosed(state: FantasyState, hero: Id, { scene, foe, contest }: InConflict, outcome: Outcome): Move {
  if (beats(contest, foe.id, hero)) {
    const share = shareOf(outcome, foe.id, hero);
    return share?.suggestion && share.successes ? null : { action: propose(contest, foe.id, hero, scene.offer) };
  }
  const { suggestion, successes = 0 } = shareOf(outcome, hero, foe.id) ?? {};
  if (!suggestion || successes === 0) return null;
  const gives =
    suggestion.value.change || successes >= TOO_MUCH_HARM || isOut(state, contest.session, foe.id, successes);
  return { action: answer(contest.id, hero, foe.id, gives ? 'accept' : 'harm'), thinks: true };
}

export const gm: AppGm<FantasyState, FantasyScene, Conflict> = {
  progress(state, script) {
    const conflicts = Object.values(state.conflicts).filter(({ seat }) => seat === appSeat(state));
    const progress = progressIn(fantasy, state, script, conflicts, resultOf);
    return progress && isOut(state, progress.session, progress.hero) ? { ...progress, now: undefined } : progress;
  },
  opening: ({ session, hero }, { scene, foe }) => [
    beginPlay(session),
    openConflict(
      session,
      [foe.id, hero].map((character, side) => ({ character, side })),
      scene.stake,
    ),
  ],
  move(state, progress) {
    const { now, hero } = progress;
    if (!now?.contest) return null;
    const round = { ...now, contest: now.contest };
    const { outcome } = now.contest;
    return outcome ? onceClosed(state, hero, round, outcome) : whileClaiming(state, progress, round);
  },
};

// The app as the ST of a game for one. It bids in the open, and rules by the scene.

import { type Action, together } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { SACRIFICE } from '../../../table/alone/advice.ts';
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
import { traitsOf } from '../../../table/character/record.ts';
import { reveal } from '../../../table/stage/revealing.ts';
import { appraiseAll } from '../announce.ts';
import { bidOf } from '../auctions.ts';
import { declare, makeMove } from '../bids.ts';
import { endFrames } from '../frames.ts';
import { recordConsequence } from '../marks.ts';
import { bidDoublings, type Move } from '../offer.ts';
import { openAmong } from '../on-stage.ts';
import { d0 } from '../ruleset.ts';
import { doublingsOf, isAvailable, traitOf } from '../sheet.ts';
import type { Auction, D0State, Sacrifice } from '../state.ts';
import { type D0Scene, NO_USE_IN } from './script.ts';

export type D0Progress = Progress<D0Scene, Auction>;
type InAuction = Required<Round<D0Scene, Auction>>;

/** How many traits the opponent bids before the player has bid any. */
const OPENING_BID = 2;

/** Known by its price and not by its words, since the language may have changed. */
const isScenes = ({ trait, doublings }: Sacrifice): boolean => !trait && (doublings ?? 0) >= SACRIFICE.least;

function resultOf({ scene, contest: { outcome } }: InAuction, hero: Id): Result | undefined {
  if (!outcome) return undefined;
  if (outcome.winner !== hero) return scene.lost;
  return outcome.bids.some(({ sacrifices }) => sacrifices.some(isScenes)) ? scene.paid : scene.won;
}

/** In doublings. At 0 the player loses, since the ST gives a tie to the opponent. */
export function marginOf(state: D0State, auction: Auction, hero: Id): number {
  const bids = appraiseAll(state, auction);
  const best = (isOwn: boolean): number =>
    Math.max(0, ...bids.filter(({ character }) => (character === hero) === isOwn).map(bidDoublings));
  return best(true) - best(false);
}

/** What the scene's sacrifice is worth now, if the player needs it and it would be enough. */
export function sacrificePrice(state: D0State, auction: Auction, hero: Id): number | undefined {
  const needed = 1 - marginOf(state, auction, hero);
  const isOffered = needed > 0 && needed <= SACRIFICE.most && !bidOf(auction, hero)?.sacrifices.some(isScenes);
  return isOffered ? Math.max(needed, SACRIFICE.least) : undefined;
}

export const acceptSacrifice = (auction: Id, hero: Id, text: string, doublings: number): Action<D0State> =>
  together(
    makeMove(auction, hero, { do: 'offer', text, trait: null }),
    makeMove(auction, hero, { do: 'price', text, doublings }),
  );

/** A trait that is given up counts double. Of sacrifices that the app cannot judge, it takes one on trust. */
function ruling(state: D0State, hero: Id, { scene, contest }: InAuction): Move | undefined {
  const [sheet, bid] = [state.characters[hero], bidOf(contest, hero)];
  const useless = sheet?.traits[NO_USE_IN[scene.kind]];
  if (useless && bid?.traits.some(({ trait, struck }) => trait === useless.id && struck === null))
    return { do: 'strike', trait: useless.id, attribute: useless.value.attributes.at(-1)?.text ?? '' };
  const offered = bid?.sacrifices.find(({ doublings }) => doublings === null);
  if (!offered) return undefined;
  const given = traitOf(sheet, offered.trait ?? '');
  const isFirst = !bid?.sacrifices.some(({ trait, doublings }) => !trait && doublings);
  return { do: 'price', text: offered.text, doublings: given ? doublingsOf(given) + 1 : +isFirst };
}

function whileOpen(state: D0State, progress: D0Progress, round: InAuction): AppMove<D0State> | null {
  const { hero } = progress;
  const { scene, foe, contest } = round;
  const bid = bidOf(contest, foe.id);
  if (!bid?.declared) return { action: declare(contest.id, foe.id, scene.attempt) };
  const ruled = ruling(state, hero, round);
  if (ruled) return { action: makeMove(contest.id, hero, ruled) };

  const isOpening = bid.traits.length < OPENING_BID;
  // It never outbids a sacrifice that it offered.
  const isBeaten = marginOf(state, contest, hero) > 0 && !bidOf(contest, hero)?.sacrifices.some(isScenes);
  const traits = traitsOf(state.characters[foe.id]);
  const next = (knowsSecret(progress) ? traits.slice(0, foe.traits.length) : traits).find(
    (trait) => isAvailable(trait) && !bid.traits.some((held) => held.trait === trait.id),
  );
  const isSecret = !!next && traits.indexOf(next) >= foe.traits.length;
  if (next && (isOpening || isBeaten || isSecret))
    return { action: makeMove(contest.id, foe.id, { do: 'bid', trait: next.id }), thinks: !isOpening && !isSecret };
  const secret = isBeaten && !knowsSecret(progress) && secretOf(state, progress);
  return secret ? { action: reveal(d0, secret), thinks: true } : null;
}

export const st: AppGm<D0State, D0Scene, Auction> = {
  progress(state, script) {
    const auctions = state.auctions.filter(({ device, calledOff }) => device === appSeat(state) && !calledOff);
    return progressIn(d0, state, script, auctions, resultOf);
  },
  opening: ({ hero, played }, { foe }) => [...(played.length > 0 ? [endFrames()] : []), openAmong([foe.id, hero])],
  move(state, progress) {
    const { now, hero, played } = progress;
    if (now?.contest) return now.contest.seal ? null : whileOpen(state, progress, { ...now, contest: now.contest });
    const last = played.at(-1);
    if (!last || last.result !== last.scene.lost) return null;
    const { id } = last.contest;
    const isMarked = state.characters[hero]?.marks.some(
      ({ kind, auction }) => kind === 'consequence' && auction === id,
    );
    return isMarked ? null : { action: recordConsequence(hero, last.scene.lost.mark, id) };
  },
};

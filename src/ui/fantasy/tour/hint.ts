import type { FantasyScene } from '../../../games/fantasy/alone/script.ts';
import { stillThinking, traitWishes } from '../../../games/fantasy/conflict/done.ts';
import { listWishes, offerFor, type Wish } from '../../../games/fantasy/conflict/offers.ts';
import type { Conflict } from '../../../games/fantasy/conflict/state.ts';
import { poolsOf, unrolledOf } from '../../../games/fantasy/conflict/tally.ts';
import { harmOf } from '../../../games/fantasy/harm.ts';
import { compare, leadersOf } from '../../../games/fantasy/rules/pools.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { knowsSecret } from '../../../table/alone/progress.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import type { Hint } from '../../context/tour.ts';
import type { InRound } from '../../tour/alone.tsx';
import { claimLabel } from '../labels.ts';

export type InConflict = InRound<FantasyScene, Conflict>;

/** What the opponent has just done. */
function news({ round: { foe, contest } }: InConflict): string {
  const { character, source } = contest.claims.at(-1) ?? {};
  if (character !== foe.id || source?.from !== 'trait') return '';
  const [name, trait] = [foe.name, source.name];
  return source.owner === foe.id
    ? t('{name} rolls for “{trait}”.', { name, trait })
    : t('{name} turns your “{trait}” against you.', { name, trait });
}

/** The rule that applies for the first time, or else what is left to do. */
function advice(state: FantasyState, { progress, round: { foe, contest } }: InConflict): Hint {
  const { hero, played, session } = progress;
  const member = contest.members.find(({ character }) => character === hero);
  const barOf = (wish: Wish): string | undefined => member && offerFor(state, contest, member, wish)?.bar?.refused;
  const own = contest.claims.filter(({ character }) => character === hero);
  const [crossing] = listWishes(state, contest, hero).find(([wish]) => !barOf(wish)) ?? [];
  const hasHadEntry = played
    .slice(0, -1)
    .some((round) => round.contest.outcome?.losers.some(({ character }) => character === hero));
  const list = {
    say: t('Keep your place on the List to return later, or trade it for dice: 3 at the top, 1 at the bottom.'),
  };

  if (unrolledOf(contest, hero) > 0) return { say: t('Roll real dice, and tap what each shows.') };
  if (own.length === 0) {
    if (foe.secrets.length > 0 && knowsSecret(progress))
      return { say: t('You have learnt the secret, so it is yours to use.'), taps: [t('Use their weakness')] };
    if (crossing && !hasHadEntry) return list;
    return traitWishes(state, hero).some((wish) => barOf(wish) === 'hurt')
      ? {
          say: t('Your harm locks every trait of {harm} or less. Tap another.', { harm: harmOf(state, session, hero) }),
        }
      : { say: t('Tap a trait that fits for that many dice, or ½ if it partly fits.') };
  }
  if (played.length === 0 && own.length === 1)
    return { say: t('Equal dice cancel out. A lead counts only the dice above the other side’s best.') };
  const thinking = stillThinking(state, contest);
  if (!thinking.includes(hero)) return { say: t('{name} thinks it over…', { name: foe.name }) };
  if (leadersOf(compare(poolsOf(contest))).some(({ character }) => character === hero))
    return { say: t('You lead. Say that you are done, or roll more to win by more.') };
  const hasExploited = own.some(({ source }) => source.from === 'trait' && source.owner === foe.id);
  if (!hasExploited && traitWishes(state, foe.id).some((wish) => !barOf(wish)))
    return {
      say: t('One more die could turn it. Their traits can work for you, too.'),
      taps: [t('Use their weakness')],
    };
  if (traitWishes(state, hero).some((wish) => !barOf(wish)))
    return { say: t('Only dice above the other side’s best count, so try another trait.') };
  const dice = member && crossing && offerFor(state, contest, member, crossing)?.dice;
  if (dice) return { ...list, taps: [claimLabel(t('Cross {name} off the List', { name: nameOf(state, hero) }), dice)] };
  return { say: t('Roll more, or say that you are done. Losing has its rewards.') };
}

export function hint(state: FantasyState, inConflict: InConflict): Hint | null {
  if (inConflict.round.contest.outcome) return null;
  const { say, taps } = advice(state, inConflict);
  return { say: `${news(inConflict)} ${say}`.trim(), taps };
}

// The designer's worked example: the gunman and the gymnast.

import { bidOf } from '../../../games/d0/auctions.ts';
import { makeSheet } from '../../../games/d0/characters.ts';
import { frameOf } from '../../../games/d0/clock.ts';
import { readSheet } from '../../../games/d0/sheet-text.ts';
import type { D0State } from '../../../games/d0/state.ts';
import type { Action } from '../../../log/gate.ts';
import { t } from '../../../words/t.ts';
import type { Hint, Tours } from '../../context/tour.ts';
import { characterName } from '../names.ts';

/** Written into the practice table as if typed, in the language in which the tour began. */
const SHEETS: (() => [name: string, traits: string])[] = [
  () => [
    t('Gunman'),
    t(`Trickshot (revolver specialist; quickdraw)
Steady Hand
Professional Soldier (plays by the rules; 800 hours on the rifle range)`),
  ],
  () => [
    t('Gymnast'),
    t(`Fast Reflexes
Fit as a Fiddle (from gymnastics training)
Acrobat (parallel bar specialist; since age 5)`),
  ],
];

/** Who bids what, by their places in the cast and on the sheet: the language may have changed since. */
const bids = (): { who: number; trait: number; say: string }[] => [
  {
    who: 0,
    trait: 0,
    say: t(
      'A gunman draws on a gymnast, who dives away. Each bids traits. Follow the green ring: Trickshot, with two attributes, is worth 8.',
    ),
  },
  {
    who: 0,
    trait: 1,
    say: t(
      'Worths multiply, so Steady Hand makes it 16. Professional Soldier is held back: its rifle range does not apply.',
    ),
  },
  { who: 1, trait: 0, say: t('Now the gymnast. A trait with no attributes is worth 2.') },
  {
    who: 1,
    trait: 1,
    say: t('One attribute makes a trait worth 4. Acrobat is held back: there are no parallel bars here.'),
  },
];

function hint(state: D0State): Hint {
  const auction = Object.values(state.auctions).findLast(({ calledOff }) => !calledOff);
  if (!auction?.outcome) {
    for (const { who, trait: at, say } of bids()) {
      const character = Object.values(state.characters)[who];
      const trait = Object.values(character?.traits ?? {})[at];
      if (character && trait && !bidOf(auction, character.id)?.traits.some((bid) => bid.trait === trait.id))
        return { say, taps: [trait.value.name, t('Show the traits'), characterName(character)] };
    }
    return {
      say: t('16 against 8. The storyteller rules on what applies, and announces the winner.'),
      taps: [t('Announce')],
    };
  }
  const frames = frameOf(state, auction.clock) - auction.frame;
  if (frames < 1)
    return {
      say: t(
        'The gymnast is hit. Every trait that was bid is spent, win or lose. Time passes in frames: end this one.',
      ),
      taps: [t('End frame')],
    };
  if (frames < 2)
    return {
      say: t('These traits return after two frames. End one more, and watch them come back.'),
      taps: [t('End frame')],
    };
  return {
    say: t('That is d0: bid, announce, end the frame. The app keeps count of what returns when.'),
    isLast: true,
  };
}

export const example: Tours<D0State>['example'] = {
  stage: SHEETS.map(
    (sheet): Action<D0State> =>
      (state, actor, history) => {
        const [name, text] = sheet();
        return makeSheet(name, actor.seat, readSheet(text, state.columns).traits)(state, actor, history);
      },
  ),
  hint,
};

// The designer's worked example: the gunman and the gymnast.

import { makeCharacter } from '../../games/d0/characters.ts';
import { frameOf } from '../../games/d0/clock.ts';
import { readSheet } from '../../games/d0/sheet-text.ts';
import type { Auction, D0State } from '../../games/d0/state.ts';
import type { Action } from '../../table/gate.ts';
import { t } from '../../words/t.ts';
import type { Hint, Tour } from '../at-table/tour.ts';

const SHEETS = {
  Gunman: `Trickshot (revolver specialist; quickdraw)
Steady Hand
Professional Soldier (plays by the rules; 800 hours on the rifle range)`,
  Gymnast: `Fast Reflexes
Fit as a Fiddle (from gymnastics training)
Acrobat (parallel bar specialist; since age 5)`,
};

const BIDS = [
  {
    who: 'Gunman',
    trait: 'Trickshot',
    say: 'A gunman draws on a gymnast, who dives away. Each bids traits. Follow the green ring: Trickshot, with two attributes, is worth 8.',
  },
  {
    who: 'Gunman',
    trait: 'Steady Hand',
    say: 'Worths multiply, so Steady Hand makes it 16. Professional Soldier is held back: its rifle range does not apply.',
  },
  { who: 'Gymnast', trait: 'Fast Reflexes', say: 'Now the gymnast. A trait with no attributes is worth 2.' },
  {
    who: 'Gymnast',
    trait: 'Fit as a Fiddle',
    say: 'One attribute makes a trait worth 4. Acrobat is held back: there are no parallel bars here.',
  },
];

const isBid = (state: D0State, auction: Auction | undefined, name: string): boolean =>
  auction?.bids.some(({ character, traits }) =>
    traits.some(({ trait }) => state.characters[character]?.traits[trait]?.value.name === name),
  ) ?? false;

function hint(state: D0State): Hint {
  const auction = Object.values(state.auctions).findLast(({ calledOff }) => !calledOff);
  if (!auction?.outcome) {
    const next = BIDS.find(({ trait }) => !isBid(state, auction, trait));
    if (next) return { say: next.say, taps: [next.trait, t('Show the traits'), next.who] };
    return {
      say: '16 against 8. The storyteller rules on what applies, and announces the winner.',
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
  return { say: t('That is d0: bid, announce, end the frame. The app keeps count of what returns when.'), taps: [] };
}

export const tour: Tour<D0State> = {
  stage: Object.entries(SHEETS).map(
    ([name, text]): Action<D0State> =>
      (state, actor, history) =>
        makeCharacter(name, actor.seat, readSheet(text, state.columns).traits)(state, actor, history),
  ),
  hint,
};

// Tommi Brander's worked example: the efreet, the kid and the guardian spirit.

import { makeCharacter } from '../../games/fantasy/characters.ts';
import { type Conflict, shareOf } from '../../games/fantasy/conflict/state.ts';
import { facesOf } from '../../games/fantasy/conflict/tally.ts';
import { beginPlay } from '../../games/fantasy/opening/opening.ts';
import { canSpend } from '../../games/fantasy/rules/spending.ts';
import { type FantasyState, nameOf } from '../../games/fantasy/state.ts';
import type { Action } from '../../table/gate.ts';
import { startSession } from '../../table/sessions.ts';
import { diceCount } from '../../table/words.ts';
import { t } from '../../words/t.ts';
import type { Hint, Tour } from '../at-table/tour.ts';

const SPIRIT = 'Guardian spirit';

const SHEETS = {
  Efreet: { genie: 5, 'essence of flame': 4, entrapped: 3 },
  Kid: { 'street kid': 4, naive: 3, 'The stone guides me.': 2 },
  [SPIRIT]: { unseen: 5, 'protect the kid': 6, mute: 4 },
};

const CLAIMS = [
  {
    who: 'Efreet',
    trait: 'genie 5',
    faces: [6, 4, 3, 3, 2],
    say: 'A trait that applies gives its number in dice. The efreet is a genie: claim 5 dice.',
  },
  {
    who: 'Kid',
    trait: 'Efreet’s entrapped 3',
    faces: [3, 2, 1],
    say: 'An opponent’s trait can be turned against them. For the kid, claim the efreet’s “entrapped”.',
  },
  {
    who: SPIRIT,
    trait: 'protect the kid 6',
    faces: [4, 3, 3, 2, 2, 1],
    say: 'Equal dice were set aside, and the efreet leads. The spirit joins the kid’s side, to protect the kid.',
  },
  {
    who: 'Efreet',
    trait: 'Kid’s naive 3',
    faces: [5, 4, 2],
    say: 'Only the 6 is left to the efreet. It wants more: tap Efreet, and exploit the kid’s “naive”.',
  },
];

const DIVISION = [
  { who: 'Kid', successes: 1 },
  { who: SPIRIT, successes: 2 },
];

const idOf = (state: FantasyState, name: string): string =>
  Object.keys(state.characters).find((id) => nameOf(state, id) === name) ?? '';

function whileClaiming(state: FantasyState, conflict: Conflict): Hint {
  for (const [at, { who, trait, faces, say }] of CLAIMS.entries()) {
    const claim = conflict.claims[at];
    const isIn = conflict.members.some(({ character }) => character === idOf(state, who));
    if (!claim)
      return {
        say,
        taps: isIn ? [who, `${trait}: ${diceCount(faces.length)}`] : [`${who} on side B`, t('Join a side')],
      };
    const next = facesOf(conflict, claim).indexOf(0);
    if (next < 0) continue;
    const taps = [`${faces[next] ?? 1}`, nameOf(state, claim.character)];
    return {
      say: `At the table you would roll real dice now. Say that they show ${faces.join(' ')}, and tap them in.`,
      taps,
    };
  }
  return {
    say: t(
      'Each die higher than all that the other side has left is a success. Nobody wants more dice, so close the claiming.',
    ),
    taps: [t('Close the claiming')],
  };
}

function hint(state: FantasyState): Hint {
  const [conflict] = Object.values(state.conflicts);
  if (!conflict) {
    const say = t(
      'An efreet wants a street kid to set it free, and the kid will not. Start a conflict, and follow the green ring.',
    );
    return { say, taps: [t('Efreet on side A'), t('Kid on side B'), t('Claim dice'), t('New conflict')] };
  }
  const { outcome } = conflict;
  if (!outcome) return whileClaiming(state, conflict);

  const efreet = idOf(state, t('Efreet'));
  const spent = DIVISION.map(({ who, successes }) => ({ who, successes, target: idOf(state, who) }));
  const open = canSpend(outcome.scores, efreet, spent)
    ? spent.filter(({ target }) => !shareOf(outcome, efreet, target)?.answer)
    : [];
  const short = open.find(({ target, successes }) => (shareOf(outcome, efreet, target)?.successes ?? 0) !== successes);
  if (short) {
    const say = t(
      'The winner spends successes on suggestions: 1 on the kid (“free me”) and 2 on the spirit (“stand aside”).',
    );
    return { say, taps: [`${short.successes} on ${short.who}`] };
  }
  if (open.length > 0)
    return { say: t('Each loser accepts, or refuses and takes that much harm. Both accept.'), taps: [t('Accept')] };
  if (state.list.length === 0) {
    const say = t(
      'Nobody lost, so nobody goes on the List. Undo the close to claim more dice, or explore on your own.',
    );
    return { say, taps: [] };
  }
  return {
    say: t(
      'Losers go on the List: see its tab. An entry buys dice later, or brings a character back in another session.',
    ),
    taps: [],
  };
}

const sheets = Object.entries(SHEETS).map(([name, values]): Action<FantasyState> => {
  const traits = Object.entries(values).map(([name, value]) => ({ name, value }));
  return (state, actor, history) =>
    makeCharacter({ name, traits, npc: false, seat: actor.seat ?? '', strives: '' })(state, actor, history);
});

export const tour: Tour<FantasyState> = {
  stage: [
    ...sheets,
    (state, actor, history) => startSession(actor.seat, [])(state, actor, history),
    (state, ...rest) => beginPlay(Object.keys(state.sessions)[0] ?? '')(state, ...rest),
  ],
  hint: (state) => {
    const { say, taps } = hint(state);
    // From any other tab, the way on is back to the dice.
    return { say, taps: taps.length > 0 ? [...taps, t('Play')] : [] };
  },
};

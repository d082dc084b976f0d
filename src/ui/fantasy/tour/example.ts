// Tommi Brander's worked example: the efreet, the kid and the guardian spirit.

import { type Conflict, shareOf } from '../../../games/fantasy/conflict/state.ts';
import { facesOf } from '../../../games/fantasy/conflict/tally.ts';
import { beginPlay } from '../../../games/fantasy/opening/opening.ts';
import { canSpend } from '../../../games/fantasy/rules/spending.ts';
import type { Written } from '../../../games/fantasy/sheets.ts';
import { makeSheet } from '../../../games/fantasy/sheets.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import type { Action } from '../../../log/gate.ts';
import { startSession } from '../../../table/sessions.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import type { Hint, Tours } from '../../context/tour.ts';
import { claimLabel, sideLabel, spendLabel } from '../labels.ts';
import { sourceText } from '../words/conflict.ts';

/** They start as if the reader had typed them, so the hints know them by their order and not by their names. */
const [EFREET, KID, SPIRIT] = [0, 1, 2];

const trait = (name: string, value: number): Written['traits'][number] => ({ name, value });

const SHEETS = [
  () => ({
    name: t('Efreet'),
    traits: [trait(t('genie'), 5), trait(t('essence of flame'), 4), trait(t('entrapped'), 3)],
  }),
  () => ({
    name: t('Kid'),
    traits: [trait(t('street kid'), 4), trait(t('naive'), 3), trait(t('The stone guides me.'), 2)],
  }),
  () => ({
    name: t('Guardian spirit'),
    traits: [trait(t('unseen'), 5), trait(t('protect the kid'), 6), trait(t('mute'), 4)],
  }),
];

const CLAIMS = [
  {
    who: EFREET,
    whose: EFREET,
    nth: 0,
    faces: [6, 4, 3, 3, 2],
    say: () => t('A trait that applies gives its number in dice. The efreet is a genie: claim 5 dice.'),
  },
  {
    who: KID,
    whose: EFREET,
    nth: 2,
    faces: [3, 2, 1],
    say: () => t('An opponent’s trait can be turned against them. For the kid, claim the efreet’s “entrapped”.'),
  },
  {
    who: SPIRIT,
    whose: SPIRIT,
    nth: 1,
    faces: [4, 3, 3, 2, 2, 1],
    say: () =>
      t('Equal dice were set aside, and the efreet leads. The spirit joins the kid’s side, to protect the kid.'),
  },
  {
    who: EFREET,
    whose: KID,
    nth: 1,
    faces: [5, 4, 2],
    say: () => t('Only the 6 is left to the efreet. It wants more: exploit the kid’s “naive”.'),
  },
];

const DIVISION = [
  { who: KID, successes: 1 },
  { who: SPIRIT, successes: 2 },
];

const idOf = (state: FantasyState, who: number): string => Object.keys(state.characters)[who] ?? '';
const called = (state: FantasyState, who: number): string => nameOf(state, idOf(state, who));

function claimButton(state: FantasyState, { who, whose, nth, faces }: (typeof CLAIMS)[number]): string {
  const owner = idOf(state, whose);
  const held = state.characters[owner]?.traits[nth];
  if (!held) return '';
  const text = sourceText(state, idOf(state, who), {
    from: 'trait',
    owner,
    trait: held.id,
    ...held.value,
    fit: 'full',
  });
  return claimLabel(text, faces.length);
}

function whileClaiming(state: FantasyState, conflict: Conflict): Hint {
  for (const [at, step] of CLAIMS.entries()) {
    const { who, faces, say } = step;
    const name = called(state, who);
    const claim = conflict.claims[at];
    const isIn = conflict.members.some(({ character }) => character === idOf(state, who));
    if (!claim)
      return {
        say: say(),
        taps: isIn
          ? [name, claimButton(state, step), t('Use their weakness')]
          : [sideLabel(name, 'B'), t('Join a side')],
      };
    const next = facesOf(conflict, claim).indexOf(0);
    if (next < 0) continue;
    const taps = [`${faces[next] ?? 1}`, nameOf(state, claim.character)];
    return {
      say: t('At the table you would roll real dice now. Say that they show {faces}, and tap them in.', {
        faces: faces.join(' '),
      }),
      taps,
    };
  }
  return {
    say: t(
      'Each die higher than all that the other side has left is a success. Nobody wants more dice, so say that you are done.',
    ),
    taps: [t('We’re done')],
  };
}

function hint(state: FantasyState): Hint {
  const [conflict] = Object.values(state.conflicts);
  if (!conflict) {
    const say = t(
      'An efreet wants a street kid to set it free, and the kid will not. Start a conflict, and follow the green ring.',
    );
    return {
      say,
      taps: [
        sideLabel(called(state, EFREET), 'A'),
        sideLabel(called(state, KID), 'B'),
        t('Roll dice'),
        t('New conflict'),
      ],
    };
  }
  const { outcome } = conflict;
  if (!outcome) return whileClaiming(state, conflict);

  const efreet = idOf(state, EFREET);
  const spent = DIVISION.map(({ who, successes }) => ({ who, successes, target: idOf(state, who) }));
  const open = canSpend(outcome.scores, efreet, spent)
    ? spent.filter(({ target }) => !shareOf(outcome, efreet, target)?.answer)
    : [];
  const short = open.find(({ target, successes }) => (shareOf(outcome, efreet, target)?.successes ?? 0) !== successes);
  if (short) {
    const say = t(
      'The winner spends successes on suggestions: 1 on the kid (“free me”) and 2 on the spirit (“stand aside”).',
    );
    return { say, taps: [spendLabel(short.successes, called(state, short.who))] };
  }
  if (open.length > 0)
    return { say: t('Each loser accepts, or refuses and takes that much harm. Both accept.'), taps: [t('Accept')] };
  if (state.list.length === 0) {
    const say = t(
      'Nobody lost, so nobody goes on the List. Undo the close to claim more dice, or explore on your own.',
    );
    return { say, isLast: true };
  }
  return {
    say: t(
      'Losers go on the List: see its tab. An entry buys dice later, or brings a character back in another session.',
    ),
    isLast: true,
  };
}

const sheets = SHEETS.map(
  (sheet): Action<FantasyState> =>
    (state, actor, history) =>
      makeSheet(sheet(), actor.seat ?? '')(state, actor, history),
);

export const example: Tours<FantasyState>['example'] = {
  stage: [
    ...sheets,
    (state, actor, history) => startSession(actor.seat, [])(state, actor, history),
    (state, ...rest) => beginPlay(Object.keys(state.sessions)[0] ?? '')(state, ...rest),
  ],
  hint: (state) => {
    const now = hint(state);
    // From any other tab, the way on is back to the dice.
    return { ...now, taps: now.taps && [...now.taps, t('Play')] };
  },
};

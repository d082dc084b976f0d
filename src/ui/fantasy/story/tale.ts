// One session as a story, for its recap.

import type { Conflict, Share } from '../../../games/fantasy/conflict/state.ts';
import { holderIn } from '../../../games/fantasy/heirs/adoption.ts';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import { leadersOf } from '../../../games/fantasy/rules/pools.ts';
import { conflictsIn, type FantasyState } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { sentence, type Tale } from '../../../table/ending/recap.ts';
import { listed, t } from '../../../words/t.ts';
import { lineUp } from '../words/conflict.ts';
import { nameOf } from '../words/names.ts';

/** In turn, so that a long evening does not read as a list. */
const TURNS = ['first', 'then', 'later', 'after'];
const VERBS = ['better', 'prevail', 'overcome'];

function replyText(winner: string, loser: string, { suggestion, answer }: Share): string {
  const { words, change: changed } = suggestion?.value ?? {};
  if (answer?.reply !== 'accept')
    return words
      ? t('{loser} refused, and was hurt for it', { loser })
      : t('{loser} defied {winner}, and was hurt for it', { loser, winner });
  const [change, trait] = changed ? [changed.removed ? 'lost' : 'took', changed.name] : ['none', ''];
  return words
    ? t(
        '{loser} agreed{change, select, lost {, and was “{trait}” no more} took {, and was “{trait}” from then on} other {}}',
        { loser, change, trait },
      )
    : t(
        '{loser} let {winner} have their way{change, select, lost {, and was “{trait}” no more} took {, and was “{trait}” from then on} other {}}',
        { loser, winner, change, trait },
      );
}

function bargainText(state: FantasyState, share: Share): string | false {
  if (!share.answer || share.successes === 0) return false;
  const winner = nameOf(state, share.by);
  const words = share.suggestion?.value.words;
  const terms = words ? sentence(t('{winner} named the terms: “{words}”', { winner, words: sentence(words) })) : '';
  return `${terms} ${sentence(replyText(winner, nameOf(state, share.target), share))}`.trim();
}

function deedText(state: FantasyState, conflict: Conflict, at: number, total: number): string {
  const { title, outcome } = conflict;
  const turn = total === 1 ? 'only' : at === total - 1 ? 'last' : TURNS[at && 1 + ((at - 1) % 3)];
  const titled = `${title !== ''}`;
  const winners = leadersOf(outcome?.scores ?? []).map(({ character }) => nameOf(state, character));
  if (!outcome || winners.length === 0)
    return sentence(
      t(
        '{turn, select, first {First, } then {Then, } later {Later, } after {After that, } last {At the last, } other {}}{titled, select, true {in “{title}”, } other {}}it was {sides}, and {end, select, tie {nobody won} other {it is not over}}',
        { turn, titled, title, sides: lineUp(state, conflict), end: outcome ? 'tie' : 'none' },
      ),
    );
  const losers = outcome.losers.map(({ character }) => nameOf(state, character));
  const won = t(
    '{turn, select, first {First, } then {Then, } later {Later, } after {After that, } last {At the last, } other {}}{titled, select, true {in “{title}”, } other {}}{winners} {verb, select, better {got the better of} prevail {prevailed over} other {overcame}} {losers}',
    { turn, titled, title, winners, verb: VERBS[at % VERBS.length], losers },
  );
  return [sentence(won), ...outcome.shares.map((share) => bargainText(state, share))].filter(Boolean).join(' ');
}

export function taleOf(state: FantasyState, session: Id): Tale {
  const { roles, situation } = openingOf(state, session);
  const conflicts = conflictsIn(state, session).filter(({ members }) => members.length > 1);
  const ids = new Set([...roles, ...conflicts.flatMap(({ members }) => members)].map(({ character }) => character));
  const cast = [...ids].flatMap((character) => {
    const sheet = state.characters[character];
    if (!sheet?.named) return [];
    const { seat, npc } = holderIn(state, session, sheet);
    return {
      character,
      name: nameOf(state, character),
      seat,
      isRunners: npc,
      aim: sheet.strives.value,
    };
  });
  const timed = conflicts
    .map((conflict) => ({ conflict, time: conflict.outcome?.time ?? Number.MAX_SAFE_INTEGER }))
    .sort((a, b) => a.time - b.time);
  const deeds = timed.map(({ conflict, time }, at) => ({ time, text: deedText(state, conflict, at, timed.length) }));
  return { cast, situation: situation?.value ?? '', deeds };
}

/** What accepted suggestions did to a character's traits in one session. */
export const changesIn = (state: FantasyState, session: Id, character: Id): string =>
  listed(
    conflictsIn(state, session)
      .flatMap(({ outcome }) => outcome?.shares ?? [])
      .flatMap(({ target, suggestion, answer }) => {
        const change = target === character && answer?.changed && suggestion?.value.change;
        if (!change) return [];
        return change.removed
          ? t('lost “{trait}”', { trait: change.name })
          : t('took “{trait}”', { trait: change.name });
      }),
  );

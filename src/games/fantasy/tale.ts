// One session as a story, for its recap.
import { sentence, type Tale } from '../../table/ending/recap.ts';
import type { Id } from '../../table/ids.ts';
import { listed } from '../../table/words.ts';
import type { Change, Conflict, Share } from './conflict/state.ts';
import { leadersOf, lineUp, namesOf } from './conflict/words.ts';
import { holderIn } from './heirs/adoption.ts';
import { openingOf } from './opening/opening.ts';
import { conflictsIn, type FantasyState, nameOf } from './state.ts';

/** In turn, so that a long evening does not read as a list. */
const OPENERS = ['First', 'Then', 'Later', 'After that'];
const BEAT = ['got the better of', 'prevailed over', 'overcame'];

const changeText = ({ name, removed }: Change): string => `was “${name}” ${removed ? 'no more' : 'from then on'}`;

function bargainText(state: FantasyState, { by, target, successes, suggestion, answer }: Share): string | false {
  if (!answer || successes === 0) return false;
  const [winner, loser] = [nameOf(state, by), nameOf(state, target)];
  const { words, change } = suggestion?.value ?? {};
  const terms = words ? sentence(`${winner} named the terms: “${sentence(words)}”`) : '';
  const reply =
    answer.reply === 'accept'
      ? `${loser} ${words ? 'agreed' : `gave ${winner} their way`}${change ? `, and ${changeText(change)}` : ''}`
      : `${loser} ${words ? 'refused' : `defied ${winner}`}, and was hurt for it`;
  return `${terms} ${sentence(reply)}`.trim();
}

function deedText(state: FantasyState, conflict: Conflict, at: number, total: number): string {
  const { title, outcome } = conflict;
  const opener = total === 1 ? '' : `${at === total - 1 ? 'At the last' : OPENERS[at && 1 + ((at - 1) % 3)]}, `;
  const where = `${opener}${title && `in “${title}”, `}`;
  const winners = leadersOf(outcome?.scores ?? []).map(({ character }) => character);
  if (!outcome || winners.length === 0)
    return sentence(`${where}it was ${lineUp(state, conflict)}, and ${outcome ? 'nobody won' : 'it is not over'}`);
  const losers = outcome.losers.map(({ character }) => character);
  const won = sentence(`${where}${namesOf(state, winners)} ${BEAT[at % BEAT.length]} ${namesOf(state, losers)}`);
  return [won, ...outcome.shares.map((share) => bargainText(state, share))].filter(Boolean).join(' ');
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
        return change ? `${change.removed ? 'lost' : 'took'} “${change.name}”` : [];
      }),
  );

import { LoserNamed, SuggestionAnswered } from '../../../games/fantasy/conflict/answers.ts';
import { BonusClaimed, DiceClaimed, findClaim } from '../../../games/fantasy/conflict/claims.ts';
import { ConflictClosed } from '../../../games/fantasy/conflict/closing.ts';
import { DiceEntered, DieCorrected } from '../../../games/fantasy/conflict/dice.ts';
import { SuccessesDivided, SuggestionMade } from '../../../games/fantasy/conflict/dividing.ts';
import { ClaimingDone } from '../../../games/fantasy/conflict/done.ts';
import { ConflictJoined, ConflictOpened, ConflictTitled } from '../../../games/fantasy/conflict/members.ts';
import { OutcomeBackdated } from '../../../games/fantasy/conflict/reopening.ts';
import { type Outcome, shareOf } from '../../../games/fantasy/conflict/state.ts';
import { TwinDropped } from '../../../games/fantasy/conflict/twins.ts';
import { isOut } from '../../../games/fantasy/harm.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { minorTelling, type Telling, telling } from '../../../log/telling.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import {
  changedText,
  changeText,
  lateText,
  lineUp,
  namesOf,
  quoted,
  resultText,
  sourceText,
  titleOf,
} from '../words/conflict.ts';

type State = FantasyState;

const claimant = (state: State, conflict: Id, claim: Id): string =>
  nameOf(state, findClaim(state, conflict, claim)?.character ?? '');

const lateSentence = (state: State, late: Outcome['late']): string =>
  late.length > 0 ? t('{dice} came late, and did not count.', { dice: lateText(state, late) }) : '';

function listedSentence(state: State, { losers, listed: entries }: Outcome, only?: Id): string {
  const characters = losers
    .filter(({ entry, character }) => entries.includes(entry) && (only ?? character) === character)
    .map(({ character }) => character);
  return characters.length > 0 ? t('{names} went on the List.', { names: namesOf(state, characters) }) : '';
}

const sentences = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' ');

function tellLate({ conflict }: { conflict: Id }, state: State, { id }: { id: Id }): string | null {
  const late = state.conflicts[conflict]?.outcome?.late.filter(({ event }) => event === id) ?? [];
  return lateSentence(state, late) || null;
}

export const conflictTellings: Telling<State>[] = [
  minorTelling(ConflictOpened, (body, state: State) =>
    t('A conflict began: {title}.', { title: body.title || lineUp(state, body) }),
  ),
  minorTelling(ConflictTitled, ({ title }) => t('The conflict was named “{title}”.', { title })),
  minorTelling(ConflictJoined, ({ character, side }, state: State) => {
    const name = nameOf(state, character);
    return side === null
      ? t('{name} left the conflict.', { name })
      : t('{name} took a side in the conflict.', { name });
  }),
  minorTelling(DiceClaimed, ({ character, source: from, count: n, overruled }, state: State) => {
    const [name, source] = [nameOf(state, character), sourceText(state, character, from)];
    return overruled
      ? t('{name} claimed {source} for {n, plural, one {# die} other {# dice}}, with the bar overruled.', {
          name,
          source,
          n,
        })
      : t('{name} claimed {source} for {n, plural, one {# die} other {# dice}}.', { name, source, n });
  }),
  minorTelling(BonusClaimed, ({ character, source, count }, state: State) =>
    t('{name} claimed the bonus for {bonus}: {n, plural, one {# die} other {# dice}}.', {
      name: nameOf(state, character),
      bonus: source.name,
      n: count,
    }),
  ),
  minorTelling(DiceEntered, ({ conflict, claim, faces: entered, rolled }, state: State, { id }) => {
    const { dice = [], outrun } = findClaim(state, conflict, claim) ?? {};
    const soFar = outrun?.includes(id) ? entered.map((face) => ({ face, rolled })) : dice.flatMap((die) => die ?? []);
    const n = soFar.filter((die) => die.rolled).length;
    const [name, faces] = [claimant(state, conflict, claim), soFar.map(({ face }) => face).join(' ')];
    if (n === 0) return t('{name} rolled {faces}.', { name, faces });
    return n === soFar.length
      ? t('{name} rolled {faces} in the app.', { name, faces })
      : t('{name} rolled {faces}, {n} of them in the app.', { name, faces, n });
  }),
  minorTelling(DieCorrected, ({ conflict, claim, face, kept }, state: State) => {
    const name = claimant(state, conflict, claim);
    return kept
      ? t('One of {name}’s dice was corrected to {face}, and the outcome was kept.', { name, face })
      : t('One of {name}’s dice was corrected to {face}.', { name, face });
  }),
  minorTelling(ClaimingDone, ({ characters }, state: State) =>
    t('{names} wanted no more dice.', { names: namesOf(state, characters) }),
  ),
  telling(DiceEntered, tellLate),
  telling(DieCorrected, tellLate),
  telling(ConflictClosed, (body, state: State, { id }) => {
    const conflict = state.conflicts[body.conflict];
    const outcome = conflict?.outcome;
    if (outcome?.closes[0] !== id || !conflict) return null;
    const heading = conflict.title ? `${conflict.title} (${lineUp(state, conflict)})` : lineUp(state, conflict);
    const result = `${heading}. ${resultText(state, outcome.scores)}.`;
    return sentences(result, listedSentence(state, outcome), lateSentence(state, outcome.late));
  }),
  minorTelling(OutcomeBackdated, () => t('It kept its turn on the List.')),
  minorTelling(SuccessesDivided, ({ by, on }, state: State) => {
    const shares = on.map(({ target, successes }) =>
      t('{n, plural, one {# success} other {# successes}} on {name}', { n: successes, name: nameOf(state, target) }),
    );
    return t('{name} spent {shares}.', { name: nameOf(state, by), shares });
  }),
  minorTelling(SuggestionMade, ({ by, target, words, change }, state: State) => {
    const name = nameOf(state, target);
    return sentences(
      t('{winner} made {name} a suggestion.', { winner: nameOf(state, by), name }),
      words && quoted(words),
      change && `${changeText(state, target, change)}.`,
    );
  }),
  telling(SuggestionAnswered, ({ conflict: id, by, target, reply, successes, change }, state: State, event) => {
    const conflict = state.conflicts[id];
    const outcome = conflict?.outcome;
    const share = outcome && shareOf(outcome, by, target);
    if (!conflict || !outcome || share?.answer?.event !== event.id) return null;
    const [name, winner] = [nameOf(state, target), nameOf(state, by)];
    const words = share.suggestion?.value.words;
    const aside = words ? ` (${quoted(words)})` : '';
    return sentences(
      reply === 'accept'
        ? t('{name} accepted {winner}’s suggestion{aside}.', { name, winner, aside })
        : t('{name} refused {winner}’s suggestion{aside} and took {n} harm.', { name, winner, aside, n: successes }),
      change && changedText(state, target, change),
      reply === 'harm' && isOut(state, conflict.session, target) && t('{name} is out of the session.', { name }),
      outcome.condition !== 'loses' && listedSentence(state, outcome, target),
    );
  }),
  telling(LoserNamed, ({ conflict, character, name }, state: State) => {
    const outcome = state.conflicts[conflict]?.outcome;
    return sentences(
      t('A nameless loser became {name}.', { name }),
      outcome && listedSentence(state, outcome, character),
    );
  }),
  telling(TwinDropped, ({ keep }, state: State) => {
    const kept = state.conflicts[keep];
    return kept ? t('{title} had been recorded twice, and counts once.', { title: titleOf(state, kept) }) : null;
  }),
];

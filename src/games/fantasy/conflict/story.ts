import type { Id } from '../../../table/ids.ts';
import { minorTelling, type Telling, telling } from '../../../table/story.ts';
import { diceCount, listed, possessive } from '../../../table/words.ts';
import { isOut } from '../harm.ts';
import { type FantasyState, nameOf } from '../state.ts';
import { LoserNamed, SuggestionAnswered } from './answers.ts';
import { BonusClaimed, DiceClaimed, findClaim } from './claims.ts';
import { ConflictClosed } from './closing.ts';
import { DiceEntered, DieCorrected } from './dice.ts';
import { SuccessesDivided, SuggestionMade } from './dividing.ts';
import { ConflictJoined, ConflictOpened, ConflictTitled } from './members.ts';
import { OutcomeBackdated } from './reopening.ts';
import { type Outcome, shareOf } from './state.ts';
import { TwinDropped } from './twins.ts';
import { changeText, lateText, lineUp, namesOf, resultText, sourceText, successCount, titleOf } from './words.ts';

type State = FantasyState;

const claimant = (state: State, conflict: Id, claim: Id): string =>
  nameOf(state, findClaim(state, conflict, claim)?.character ?? '');

const lateSentence = (state: State, late: Outcome['late']): string =>
  late.length > 0 ? `${lateText(state, late)} came late, and did not count.` : '';

function listedSentence(state: State, { losers, listed: entries }: Outcome, only?: Id): string {
  const characters = losers
    .filter(({ entry, character }) => entries.includes(entry) && (only ?? character) === character)
    .map(({ character }) => character);
  return characters.length > 0 ? `${namesOf(state, characters)} went on the List.` : '';
}

const sentences = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' ');

function tellLate({ conflict }: { conflict: Id }, state: State, { id }: { id: Id }): string | null {
  const late = state.conflicts[conflict]?.outcome?.late.filter(({ event }) => event === id) ?? [];
  return lateSentence(state, late) || null;
}

export const conflictStory: Telling<State>[] = [
  minorTelling(ConflictOpened, (body, state: State) => `A conflict began: ${body.title || lineUp(state, body)}.`),
  minorTelling(ConflictTitled, ({ title }) => `The conflict was named “${title}”.`),
  minorTelling(ConflictJoined, ({ character, side }, state: State) => {
    return `${nameOf(state, character)} ${side === null ? 'left' : 'took a side in'} the conflict.`;
  }),
  minorTelling(DiceClaimed, ({ character, source, count, overruled }, state: State) => {
    const claimed = `${nameOf(state, character)} claimed ${sourceText(state, character, source)} for ${diceCount(count)}`;
    return `${claimed}${overruled ? ', with the bar overruled' : ''}.`;
  }),
  minorTelling(BonusClaimed, ({ character, source, count }, state: State) => {
    return `${nameOf(state, character)} claimed the bonus for ${source.name}: ${diceCount(count)}.`;
  }),
  minorTelling(DiceEntered, ({ conflict, claim, faces, rolled }, state: State, { id }) => {
    const { dice = [], outrun } = findClaim(state, conflict, claim) ?? {};
    const soFar = outrun?.includes(id) ? faces.map((face) => ({ face, rolled })) : dice.flatMap((die) => die ?? []);
    const inApp = soFar.filter((die) => die.rolled).length;
    const how = inApp === 0 ? '' : inApp === soFar.length ? ' in the app' : `, ${inApp} of them in the app`;
    return `${claimant(state, conflict, claim)} rolled ${soFar.map(({ face }) => face).join(' ')}${how}.`;
  }),
  minorTelling(DieCorrected, ({ conflict, claim, face, kept }, state: State) => {
    const whose = possessive(claimant(state, conflict, claim));
    return `One of ${whose} dice was corrected to ${face}${kept ? ', and the outcome was kept' : ''}.`;
  }),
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
  minorTelling(OutcomeBackdated, () => 'It kept its turn on the List.'),
  minorTelling(SuccessesDivided, ({ by, on }, state: State) => {
    const spent = on.map(({ target, successes }) => `${successCount(successes)} on ${nameOf(state, target)}`);
    return `${nameOf(state, by)} spent ${listed(spent)}.`;
  }),
  minorTelling(SuggestionMade, ({ by, target, words, change }, state: State) => {
    const name = nameOf(state, target);
    return sentences(
      `${nameOf(state, by)} made ${name} a suggestion.`,
      words && `“${words}”`,
      change && `${name} ${changeText(change)}.`,
    );
  }),
  telling(SuggestionAnswered, ({ conflict: id, by, target, reply, successes, change }, state: State, event) => {
    const conflict = state.conflicts[id];
    const outcome = conflict?.outcome;
    const share = outcome && shareOf(outcome, by, target);
    if (!conflict || !outcome || share?.answer?.event !== event.id) return null;
    const name = nameOf(state, target);
    const words = share.suggestion?.value.words;
    const suggestion = `${possessive(nameOf(state, by))} suggestion${words ? ` (“${words}”)` : ''}`;
    return sentences(
      reply === 'accept'
        ? `${name} accepted ${suggestion}.`
        : `${name} refused ${suggestion} and took ${successes} harm.`,
      change && `${name} now ${changeText(change)}.`,
      reply === 'harm' && isOut(state, conflict.session, target) && `${name} is out of the session.`,
      outcome.condition !== 'loses' && listedSentence(state, outcome, target),
    );
  }),
  telling(LoserNamed, ({ conflict, character, name }, state: State) => {
    const outcome = state.conflicts[conflict]?.outcome;
    return sentences(`A nameless loser became ${name}.`, outcome && listedSentence(state, outcome, character));
  }),
  telling(TwinDropped, ({ keep }, state: State) => {
    const kept = state.conflicts[keep];
    return kept ? `${titleOf(state, kept)} had been recorded twice, and counts once.` : null;
  }),
];

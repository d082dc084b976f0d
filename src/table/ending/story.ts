import type { Id } from '../ids.ts';
import { seatName, type TableState } from '../state.ts';
import { minorTelling, type Telling, telling } from '../story.ts';
import { possessive } from '../words.ts';
import { EndingBegun, EndingFinished, EpilogueWritten, FactGiven, RecapWritten } from './ending.ts';

export const endingStory = <State extends TableState>(nameOf: (state: State, id: Id) => string): Telling<State>[] => [
  minorTelling(EndingBegun, () => 'The ending began.'),
  telling(EpilogueWritten, ({ character, text }, state: State) => {
    return `${possessive(nameOf(state, character))} epilogue${text ? `: ${text}` : ' was rubbed out.'}`;
  }),
  // The note that comes with it has the words.
  minorTelling(FactGiven, ({ seat }, state: State) => `It is ${possessive(seatName(state, seat))} fact for the world.`),
  minorTelling(EndingFinished, ({ seat }, state: State) => `${seatName(state, seat)} finished the ending.`),
  minorTelling(RecapWritten, ({ text }) => (text ? 'The recap was edited.' : 'The recap went back to the app’s own.')),
];

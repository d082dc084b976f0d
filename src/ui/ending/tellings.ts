import { minorTelling, type Telling, telling } from '../../log/telling.ts';
import { EndingBegun, EndingFinished, EpilogueWritten, FactGiven, RecapWritten } from '../../table/ending/ending.ts';
import { NextDateSet } from '../../table/ending/next-session.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { nameOf, seatName } from '../context/names.ts';
import { momentOf } from '../history/dates.ts';

export const endingTellings = <State extends TableState>(): Telling<State>[] => [
  minorTelling(EndingBegun, () => t('The ending began.')),
  telling(EpilogueWritten, ({ character, text }, state: State) => {
    const name = nameOf(state, character);
    return text ? t('{name}’s epilogue: {text}', { name, text }) : t('{name}’s epilogue was rubbed out.', { name });
  }),
  // The note that comes with it has the words.
  minorTelling(FactGiven, ({ seat }, state: State) =>
    t('It is {name}’s fact for the world.', { name: seatName(state, seat) }),
  ),
  minorTelling(EndingFinished, ({ seat }, state: State) =>
    t('{name} finished the ending.', { name: seatName(state, seat) }),
  ),
  minorTelling(RecapWritten, ({ text }) =>
    text ? t('The recap was edited.') : t('The recap went back to the app’s own.'),
  ),
  minorTelling(NextDateSet, ({ at }) =>
    at === null ? t('The next date was removed.') : t('The next date was set: {date}', { date: momentOf(at) }),
  ),
];

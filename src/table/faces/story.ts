import type { Id } from '../ids.ts';
import type { TableState } from '../state.ts';
import { minorTelling, type Telling } from '../story.ts';
import { possessive } from '../words.ts';
import { FaceChosen } from './choosing.ts';
import { EMBLEMS } from './emblems.ts';
import { lookOf } from './face.ts';

export const faceTelling = <State extends TableState>(nameOf: (state: State, id: Id) => string): Telling<State> =>
  minorTelling(FaceChosen, ({ character }, state: State) => {
    const { emblem, colour } = lookOf(state, character);
    return `${possessive(nameOf(state, character))} emblem became the ${colour} ${EMBLEMS[emblem].split(' ', 1)}.`;
  });

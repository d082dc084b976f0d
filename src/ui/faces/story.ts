import { FaceChosen } from '../../table/faces/choosing.ts';
import { lookOf } from '../../table/faces/face.ts';
import type { Id } from '../../table/ids.ts';
import type { TableState } from '../../table/state.ts';
import { minorTelling, type Telling } from '../../table/story.ts';
import { t } from '../../words/t.ts';
import { colourName, emblemName } from './names.ts';

export const faceTelling = <State extends TableState>(nameOf: (state: State, id: Id) => string): Telling<State> =>
  minorTelling(FaceChosen, ({ character }, state: State) => {
    const { emblem, colour } = lookOf(state, character);
    return t('{name}’s emblem became the {colour} {emblem}.', {
      name: nameOf(state, character),
      colour: colourName(colour),
      emblem: emblemName(emblem),
    });
  });

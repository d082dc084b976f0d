import type { Id } from '../../log/ids.ts';
import { minorTelling, type Telling } from '../../log/telling.ts';
import { FaceChosen } from '../../table/faces/choosing.ts';
import { lookOf } from '../../table/faces/face.ts';
import type { TableState } from '../../table/state.ts';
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

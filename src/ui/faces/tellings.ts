import { minorTelling, type Telling } from '../../log/telling.ts';
import { FaceChosen } from '../../table/faces/choosing.ts';
import { lookOf } from '../../table/faces/face.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { nameOf } from '../context/names.ts';
import { colourName, emblemName } from './names.ts';

export const faceTelling = <State extends TableState>(): Telling<State> =>
  minorTelling(FaceChosen, ({ character }, state: State) => {
    const { emblem, colour } = lookOf(state, character);
    return t('{name}’s emblem became the {colour} {emblem}.', {
      name: nameOf(state, character),
      colour: colourName(colour),
      emblem: emblemName(emblem),
    });
  });

import { minorTelling, type Telling } from '../../log/telling.ts';
import { PictureSet, PictureShown } from '../../table/pictures/events.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { nameOf } from '../context/names.ts';

export const pictureTellings = <State extends TableState>(): Telling<State>[] => [
  minorTelling(PictureSet, ({ on, picture }, state: State) => {
    const name = state.characters[on]
      ? nameOf(state, on)
      : state.notes[on]?.value.title ||
        Object.values(state.moments)
          .flat()
          .find(({ id }) => id === on)?.words;
    if (!name) return picture ? t('Picture added.') : t('Picture removed.');
    return picture ? t('{name} got a picture.', { name }) : t('The picture of {name} was removed.', { name });
  }),
  minorTelling(PictureShown, ({ picture, caption }) => {
    if (!picture) return t('The picture was put away.');
    return caption ? t('The table was shown “{caption}”.', { caption }) : t('The table was shown a picture.');
  }),
];

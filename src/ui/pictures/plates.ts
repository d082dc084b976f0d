// Pictures for what is taken home.

import type { Id } from '../../log/ids.ts';
import { pictureOn, shownOn } from '../../table/pictures/picture.ts';
import type { TableState } from '../../table/state.ts';
import { scenesOn } from '../../table/story/moment.ts';

/** The picture of a scene or a handout. */
export interface Plate {
  session: Id;
  on: Id;
  caption: string;
}

export type ReadPicture = (hash: string) => Promise<Uint8Array | null>;

export const platesOf = (state: TableState): Plate[] =>
  Object.keys(state.sessions).flatMap((session) =>
    [
      ...scenesOn(state, session).map(({ id, words, time }) => ({ on: id, caption: words, time })),
      ...shownOn(state, session).filter(({ isHandout }) => isHandout),
    ]
      .filter(({ on }) => pictureOn(state, on))
      .sort((a, b) => a.time - b.time)
      .map(({ on, caption }) => ({ session, on, caption })),
  );

/** By what they are on. One that has not arrived is left out. */
export async function bytesOn(state: TableState, ids: readonly Id[], read: ReadPicture): Promise<Map<Id, Uint8Array>> {
  const found = new Map<Id, Uint8Array>();
  for (const id of ids) {
    const picture = pictureOn(state, id);
    const bytes = picture && (await read(picture.hash));
    if (bytes) found.set(id, bytes);
  }
  return found;
}

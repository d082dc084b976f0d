import type { Pictures } from '../../app/pictures/pictures.ts';
import type { Id } from '../../log/ids.ts';
import { lookOf } from '../../table/faces/face.ts';
import { standInColours } from '../../table/faces/session.ts';
import { tintOf } from '../card/ornaments.ts';
import { outlines } from '../kit/fonts-and-emblems.ts';
import { bytesOn } from '../pictures/plates.ts';
import type { Gallery } from './draw-night.ts';
import type { Poster, Sharing } from './poster.ts';

/** Each character, and whatever else has a picture. */
const shownIn = ({ cast, returning, hands, sections }: Poster): Id[] => [
  ...new Set([
    ...[...cast, ...returning].map(({ id }) => id),
    ...hands.map(({ character }) => character),
    ...sections.flatMap(({ entries }) =>
      entries.flatMap(({ faces, against = [], pictured = [] }) => faces.concat(against, pictured)),
    ),
  ]),
];

/** A picture that has not reached this phone, or cannot be read, is left out. */
export async function galleryOf(poster: Poster, { state, game }: Sharing, pictures: Pictures): Promise<Gallery> {
  const bitmaps = new Map<Id, ImageBitmap>();
  const found = await bytesOn(state, shownIn(poster), (hash) => pictures.read(hash));
  await Promise.allSettled(
    [...found].map(async ([id, bytes]) => bitmaps.set(id, await createImageBitmap(new Blob([bytes.slice()])))),
  );
  const standIns = standInColours(state, game);
  return {
    likeness(id) {
      const { emblem, colour } = lookOf(state, id);
      const name = state.characters[id]?.name.value ?? '';
      return { name, tint: tintOf(standIns[id] ?? colour), outline: outlines.value[emblem], portrait: bitmaps.get(id) };
    },
    picture: (id) => bitmaps.get(id),
  };
}

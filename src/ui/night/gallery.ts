import { lookOf } from '../../table/faces/face.ts';
import type { TableState } from '../../table/state.ts';
import { tintOf } from '../card/ornaments.ts';
import { outlines } from '../kit/fonts-and-emblems.ts';
import type { Gallery } from './draw-night.ts';

export async function galleryOf(state: TableState): Promise<Gallery> {
  return {
    likeness(id) {
      const { emblem, colour } = lookOf(state, id);
      return { name: state.characters[id]?.name.value ?? '', tint: tintOf(colour), outline: outlines.value[emblem] };
    },
    picture: () => undefined,
  };
}

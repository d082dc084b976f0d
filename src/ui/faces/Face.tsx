import { computed, type ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { type Look, lookOf } from '../../table/faces/face.ts';
import { standInColours } from '../../table/faces/session.ts';
import { pictureOn } from '../../table/pictures/picture.ts';
import { nameOf } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { usePictureUrl } from '../pictures/use-picture.ts';
import { Medal, type MedalSize } from './Medal.tsx';

interface Props {
  /** A character of either game. */
  of: Id;
  size?: MedalSize;
}

const standIns = new WeakMap<object, ReadonlySignal<string>>();

/** A character's look as this session shows it. */
export function useLook(character: Id): Look {
  const { table, game, state } = useTable();
  // As text, so that faces are drawn again only when a colour has changed.
  const all =
    standIns.get(table) ??
    computed(() => JSON.stringify(table.state.value ? standInColours(table.state.value, game.rules) : {}));
  standIns.set(table, all);
  const look = lookOf(state, character);
  return { ...look, colour: JSON.parse(all.value)[state.merged[character] ?? character] ?? look.colour };
}

/** It stands beside the character's name, so screen readers pass over it. */
export function Face({ of, size }: Props): VNode {
  const { state } = useTable();
  return <Medal {...useLook(of)} name={nameOf(state, of)} size={size} portrait={usePictureUrl(pictureOn(state, of))} />;
}

/** A name with its face, inside a line of text. */
export function Named({ of }: Pick<Props, 'of'>): VNode {
  const { state } = useTable();
  return (
    <span class="named">
      <Face of={of} size="text" />
      <bdi>{nameOf(state, of)}</bdi>
    </span>
  );
}

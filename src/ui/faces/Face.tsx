import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { lookOf } from '../../table/faces/face.ts';
import { nameOf } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Medal, type MedalSize } from './Medal.tsx';

interface Props {
  /** A character of either game. */
  of: Id;
  size?: MedalSize;
}

/** It stands beside the character's name, so screen readers pass over it. */
export function Face({ of, size }: Props): VNode {
  const { state } = useTable();
  return <Medal {...lookOf(state, of)} name={nameOf(state, of)} size={size} />;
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

import type { VNode } from 'preact';
import type { HallItem } from '../../table/convention/hall.ts';
import { lookOf } from '../../table/faces/face.ts';
import type { TableState } from '../../table/state.ts';
import { Medal } from '../faces/Medal.tsx';
import { captionOf } from '../story/sentences.ts';

/** One thing that a table did to the world. `state` is that of a table which knows the character's face. */
export function Told({ item, state }: { item: HallItem; state: TableState }): VNode {
  const {
    who: [character],
    names,
    words,
  } = item;
  return (
    <div class="con-told">
      <p class={words ? 'soft' : undefined}>
        {character && <Medal {...lookOf(state, character)} name={names[0] ?? ''} size="text" />}{' '}
        {captionOf(item) || names[0]}
      </p>
      {words && <p dir="auto">{words}</p>}
    </div>
  );
}

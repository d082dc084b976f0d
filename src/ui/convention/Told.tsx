import type { VNode } from 'preact';
import type { Tiding } from '../../table/convention/tidings.ts';
import { lookOf } from '../../table/faces/face.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { Medal } from '../faces/Medal.tsx';

function leadOf({ kind, names: [name = '', ...others] }: Tiding): string {
  if (kind === 'accepted') return t('{name} strikes a bargain with {others}', { name, others });
  if (kind === 'refused') return t('{name} is refused by {others}', { name, others });
  if (kind === 'auction') return t('{name} wins an auction', { name });
  return kind === 'fact' ? t('Now known') : name;
}

/** One thing that a table did to the world. `state` is that of a table which knows the character's face. */
export function Told({ tiding, state }: { tiding: Tiding; state: TableState }): VNode {
  const { character, names, words } = tiding;
  return (
    <div class="con-told">
      <p class={words ? 'soft' : undefined}>
        {character && <Medal {...lookOf(state, character)} name={names[0] ?? ''} size="text" />} {leadOf(tiding)}
      </p>
      {words && <p dir="auto">{words}</p>}
    </div>
  );
}

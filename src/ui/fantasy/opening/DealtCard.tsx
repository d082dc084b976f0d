import type { ComponentChildren, VNode } from 'preact';
import { cardLabel } from '../../../oracle/cards.ts';
import type { Entry } from '../../../oracle/entry.ts';
import type { Look } from '../../../table/faces/face.ts';
import { outlines } from '../../kit/finery.ts';
import './dealt.css';

const DECK_LOOKS = new Map<string, Look>([
  ['deck:hearth', { colour: 'olive', emblem: 'oak-leaf' }],
  ['deck:lanterns', { colour: 'violet', emblem: 'lantern' }],
  ['deck:salt', { colour: 'teal', emblem: 'galleon' }],
  ['deck:ashes', { colour: 'red', emblem: 'flame' }],
]);
const OWN_TABLE: Look = { colour: 'ochre', emblem: 'quill-ink' };

/** One entry of the draw, as a card of its deck. */
export function DealtCard({ entry, children }: { entry: Entry; children?: ComponentChildren }): VNode {
  const deck = DECK_LOOKS.get(entry.table);
  const { colour, emblem } = deck ?? OWN_TABLE;
  const label = deck ? cardLabel(entry.row) : '✦';
  return (
    <div class="dealt" data-colour={colour}>
      <div class="dealt-band" aria-hidden={!deck}>
        <b>
          {label.slice(0, -1)}
          <span>{label.at(-1)}</span>
        </b>
        <svg viewBox="0 0 512 512" aria-hidden="true">
          <path d={outlines.value[emblem]} />
        </svg>
      </div>
      <div class="dealt-face oracle-entry">
        <p dir="auto">{entry.text || '(nothing)'}</p>
        {entry.problem && <p class="soft problem">{entry.problem}</p>}
        {children}
      </div>
    </div>
  );
}

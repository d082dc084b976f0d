import type { VNode } from 'preact';
import { initialOf } from '../../log/text.ts';
import type { Look } from '../../table/faces/face.ts';
import { outlines } from '../kit/fonts-and-emblems.ts';
import './faces.css';

/** As high as a line of text, 28 px, 40 px, 64 px or 104 px. */
export type MedalSize = 'text' | 'small' | 'medium' | 'large' | 'portrait';

interface Props extends Look {
  /** Its initial stands in until the emblems have arrived. */
  name: string;
  size?: MedalSize;
  /** The address of a picture, which takes the emblem's place. */
  portrait?: string;
}

export function Medal({ emblem, colour, name, size = 'medium', portrait }: Props): VNode {
  const outline = !portrait && outlines.value[emblem];
  const initial = outline || portrait ? undefined : initialOf(name);
  return (
    <span
      class="medal"
      data-size={size}
      data-colour={colour}
      data-emblem={emblem}
      data-initial={initial}
      aria-hidden="true"
    >
      {portrait && <img src={portrait} alt="" />}
      {outline && (
        <svg viewBox="0 0 512 512" aria-hidden="true">
          <path d={outline} />
        </svg>
      )}
    </span>
  );
}

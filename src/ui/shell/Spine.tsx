import type { VNode } from 'preact';
import { initialOf } from '../../table/words.ts';

/** A table or a game as a book, in its game's colour. */
export function Spine({ name, game }: { name: string; game: string | null }): VNode {
  return (
    <span
      class="spine"
      data-colour={game === 'd0' ? 'indigo' : 'red'}
      data-initial={initialOf(name)}
      aria-hidden="true"
    />
  );
}

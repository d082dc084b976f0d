import type { VNode } from 'preact';
import { games } from '../../app/games.ts';
import { initialOf } from '../../log/text.ts';

/** A table or a game as a book, in its game's colour. */
export function Spine({ name, game }: { name: string; game: string | null }): VNode {
  return (
    <span
      class="spine"
      data-colour={games[game ?? '']?.colour ?? 'red'}
      data-initial={initialOf(name)}
      aria-hidden="true"
    />
  );
}

import { untracked } from '@preact/signals';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import { Undone } from '../../log/directives.ts';
import type { Id } from '../../log/ids.ts';
import type { TableState } from '../../table/state.ts';
import type { News } from '../context/flash.ts';

/** Older than this, an event is being caught up on. */
const FRESH_MS = 10_000;
/** More than any one tap makes. */
const LATEST = 24;

type Watched<State extends TableState> = Pick<TableRuntime<State>, 'state' | 'log' | 'record'>;

/** Tells of a change before it is drawn, unless it comes of loading, catching up or an undo. Gives the way to stop. */
export function watchNews<State extends TableState>(
  table: Watched<State>,
  tell: (news: News<State>) => void,
  onUndo?: () => void,
): () => void {
  let before: State | null = null;
  let seen = new Set<Id>();
  return table.state.subscribe((state) =>
    untracked(() => {
      const all = table.log?.events;
      if (!state || !all) return;
      const events = all.slice(-LATEST).filter(({ id, wall }) => !seen.has(id) && Date.now() - wall < FRESH_MS);
      const isOwn = events.every(({ device }) => device === table.record.peek().device);
      if (events.some(Undone.is)) onUndo?.();
      else if (before && events.length > 0) tell({ before, state, events, isOwn });
      before = state;
      seen = new Set(all.slice(-2 * LATEST).map(({ id }) => id));
    }),
  );
}

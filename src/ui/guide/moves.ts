import type { Id } from '../../log/ids.ts';
import { endingOf } from '../../table/ending/ending.ts';
import { type Guide, leads, type Move } from '../../table/guide.ts';
import { sessionOf } from '../../table/sessions.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';

export function nextMove<State extends TableState>(
  guide: Guide<State>,
  state: State,
  seat: Id,
  table: Id,
): Move | null {
  const session = sessionOf(state, seat);
  const { begun, finished } = endingOf(state, session?.id);
  const own = guide.move(state, seat, table);
  if (!session || !begun) return own;
  // Whoever has gone back to settle something is left to do so.
  const alsoOn = own?.page.startsWith('play') ? ['play'] : [];
  if (!finished.includes(seat)) return { text: t('go on with the ending'), page: `ending/${session.id}/first`, alsoOn };
  const page = `recap/${session.id}`;
  return leads(state, session, seat)
    ? { text: t('close the session'), page, alsoOn }
    : { text: t('the session to close'), page, alsoOn, isWait: true };
}

import { closeToUndo } from '../../../games/fantasy/conflict/reopening.ts';
import type { Conflict } from '../../../games/fantasy/conflict/state.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { isRefusal } from '../../../log/gate.ts';
import { format, t } from '../../../words/t.ts';
import type { AtTable } from '../../context/use-table.ts';
import { toast } from '../../kit/toast.tsx';

/** Undoes the close. Any suggestions and answers that go with it are shown first. */
export async function reopenIt(at: AtTable<FantasyState>, conflict: Conflict, done?: () => unknown): Promise<void> {
  const close = closeToUndo(at.state, conflict);
  if (isRefusal(close)) toast(format(close.reason));
  else await at.undo(close, { title: t('Reopen it?'), said: t('Reopened.'), done });
}

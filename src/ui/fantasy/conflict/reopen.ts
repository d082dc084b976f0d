import { reopenBar } from '../../../games/fantasy/conflict/reopening.ts';
import type { Conflict } from '../../../games/fantasy/conflict/state.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { format, t } from '../../../words/t.ts';
import type { AtTable } from '../../context/use-table.ts';
import { toast } from '../../kit/toast.tsx';

/** Undoes the close. Any suggestions and answers that go with it are shown first. */
export async function reopenIt(at: AtTable<FantasyState>, conflict: Conflict, done?: () => unknown): Promise<void> {
  const bar = reopenBar(at.state, conflict);
  if (bar) toast(format(bar.reason));
  else await at.undo(conflict.outcome?.closes[0] ?? '', { title: t('Reopen it?'), said: t('Reopened.'), done });
}

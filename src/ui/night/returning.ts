import { nextDateOf } from '../../table/ending/next-session.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { appointmentOf } from '../history/dates.ts';

/** Over the faces that a night ends with. */
export function returningTitle(count: number, isDue: boolean): string {
  if (!isDue) return t('Came back');
  return count > 0 ? t('Will return') : t('Nobody is due back');
}

/** Empty unless someone has set a date. */
export function nextDateLine(state: TableState, now: number): string {
  const at = nextDateOf(state, now);
  return at === null ? '' : t('Next: {date}', { date: appointmentOf(at) });
}

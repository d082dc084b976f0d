import type { Id } from '../../log/ids.ts';
import { seatCalled } from '../../log/state.ts';
import type { Session, TableState } from '../../table/state.ts';
import { format, t } from '../../words/t.ts';

export const seatName = (state: TableState, seat: Id | null): string => format(seatCalled(state, seat));

export const sessionTitle = ({ number, from }: Pick<Session, 'number' | 'from'>): string =>
  from ? t('Session {number} of {table}', { number, table: from }) : t('Session {number}', { number });

import type { Id } from '../../table/ids.ts';
import { type Session, seatSaid, type TableState } from '../../table/state.ts';
import { t, word } from '../../words/t.ts';

export const seatName = (state: TableState, seat: Id | null): string => word(seatSaid(state, seat));

export const sessionTitle = ({ number, from }: Pick<Session, 'number' | 'from'>): string =>
  from ? t('Session {number} of {table}', { number, table: from }) : t('Session {number}', { number });

import { minorTelling, type Telling, telling } from '../../log/telling.ts';
import { HallChosen, OriginTold, RunnerNamed, TableGivenUp, TableSent } from '../../table/convention/events.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { seatName } from '../context/names.ts';

export const conventionTellings: Telling<TableState>[] = [
  telling(TableSent, ({ name }) => t('The table “{name}” was sent out.', { name })),
  telling(TableGivenUp, ({ table }, { convention }: TableState) =>
    t('“{name}” is given up.', { name: convention.sent[table]?.name }),
  ),
  minorTelling(OriginTold, ({ world }) => t('The table came from the world “{world}”.', { world })),
  minorTelling(RunnerNamed, ({ seat }, state: TableState) =>
    t('{name} runs this table.', { name: seatName(state, seat) }),
  ),
  minorTelling(HallChosen, ({ hidden }) =>
    hidden ? t('The table went off the hall display.') : t('The table went on the hall display.'),
  ),
];

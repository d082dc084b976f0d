import { minorTelling, type Telling, telling } from '../../log/telling.ts';
import {
  DealTold,
  HallChosen,
  LatecomersChosen,
  NameHeard,
  OriginTold,
  RunnerNamed,
  ScenarioAssigned,
  TableDealt,
  TableGivenUp,
  TableListed,
  TableSent,
} from '../../table/convention/events.ts';
import { SeatCarried } from '../../table/seats.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { seatName } from '../context/names.ts';

export const conventionTellings: Telling<TableState>[] = [
  telling(TableSent, ({ name }) => t('The table “{name}” was sent out.', { name })),
  telling(TableGivenUp, ({ table }, { convention }: TableState) =>
    t('“{name}” is given up.', { name: convention.sent[table]?.name }),
  ),
  minorTelling(TableDealt, ({ table }, { convention }: TableState) =>
    t('“{name}” was dealt its hand.', { name: convention.sent[table]?.name }),
  ),
  minorTelling(TableListed, ({ table }, { convention }: TableState) =>
    t('The programme was changed for “{name}”.', { name: convention.sent[table]?.name }),
  ),
  minorTelling(ScenarioAssigned, ({ table }, { convention }: TableState) =>
    t('The programme was changed for “{name}”.', { name: convention.sent[table]?.name }),
  ),
  minorTelling(NameHeard, ({ name }) => t('One of the tables is now called “{name}”.', { name })),
  minorTelling(DealTold, (_, { name }: TableState) => t('“{name}” was dealt its hand.', { name })),
  minorTelling(SeatCarried, ({ name }) => t('{name} came from another table of this world.', { name })),
  minorTelling(LatecomersChosen, ({ welcome }) =>
    welcome ? t('Latecomers are welcome.') : t('The table takes no more latecomers.'),
  ),
  minorTelling(OriginTold, ({ world }) => t('The table came from the world “{world}”.', { world })),
  minorTelling(RunnerNamed, ({ seat }, state: TableState) =>
    t('{name} runs this table.', { name: seatName(state, seat) }),
  ),
  minorTelling(HallChosen, ({ hidden }) =>
    hidden ? t('The table went off the hall display.') : t('The table went on the hall display.'),
  ),
];

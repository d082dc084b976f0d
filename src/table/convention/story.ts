import { seatName, type TableState } from '../state.ts';
import { minorTelling, type Telling, telling } from '../story.ts';
import { HallChosen, OriginTold, RunnerNamed, TableGivenUp, TableSent } from './events.ts';

export const conventionStory: Telling<TableState>[] = [
  telling(TableSent, ({ name }) => `The table “${name}” was sent out.`),
  telling(
    TableGivenUp,
    ({ table }, state: TableState) => `The table “${state.convention.sent[table]?.name}” was given up.`,
  ),
  minorTelling(OriginTold, ({ world }) => `The table came from the world “${world}”.`),
  minorTelling(RunnerNamed, ({ seat }, state: TableState) => `${seatName(state, seat)} runs the table.`),
  minorTelling(HallChosen, ({ hidden }) =>
    hidden ? 'The table went off the hall display.' : 'The table went on the hall display.',
  ),
];

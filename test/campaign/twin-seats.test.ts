import { expect, test } from 'vitest';
import { bringIn } from '../../src/app/runtime/bring.ts';
import { addSeat, merge } from '../../src/table/seats.ts';
import { twinSeats } from '../../src/table/twins.ts';
import { exampleTable } from '../fantasy/support.ts';
import { meet } from '../support/phones.ts';
import { tableOf } from './support.ts';

const asked = ({ state, log }) => twinSeats(state, log.table);

test('two seats of one name that were made apart are asked about, until they are one', () => {
  const { aino, ben } = exampleTable();
  const [earlier, later] = [aino.act(addSeat('Zoë')), ben.act(addSeat('zoe'))];
  meet(aino, ben);
  expect(asked(ben)).toMatchObject({ earlier, later });
  ben.act(merge(later, earlier));
  expect(asked(ben)).toBeUndefined();
});

test('nobody is asked again about a namesake made in sight of the first, or kept apart when a table was brought in', () => {
  const { aino } = exampleTable();
  aino.act(addSeat('Ben'));
  bringIn(aino.engine, tableOf({ Cleo: [] }, 2).engine, {});
  expect([Object.keys(aino.state.seats).length, asked(aino)]).toEqual([5, undefined]);
});

import { expect, test } from 'vitest';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { undo } from '../../src/log/undo.ts';
import { leaveTable, takeSeat } from '../../src/table/seats.ts';
import { meet, seatPhones } from '../support/phones.ts';

test('a phone that leaves gives up only its own hold on the seat, and is back once it sits down again', () => {
  const [aino, ben, spare] = seatPhones(fantasy, 'fantasy', ['Aino', 'Ben', 'Spare']);
  const { seat } = ben;
  const left = ben.act(leaveTable());
  spare.act(takeSeat(seat));
  meet(aino, ben, spare);
  expect(aino.state.left).toEqual({ [ben.device]: true });
  expect(aino.state.phones).toEqual({ [aino.device]: aino.seat, [spare.device]: seat });
  expect(aino.refused(undo(left))).toBe('permanent');
  ben.act(takeSeat(seat));
  meet(aino, ben);
  expect([aino.state.left, aino.state.phones[ben.device]]).toEqual([{}, seat]);
});

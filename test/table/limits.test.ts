import * as v from 'valibot';
import { afterEach, expect, test } from 'vitest';
import { bringIn } from '../../src/app/runtime/bring.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { LIMITS, text } from '../../src/log/fields.ts';
import { decoded } from '../../src/log/message.ts';
import { undo } from '../../src/log/undo.ts';
import { leaveTable, takeNewSeat, takeSeat } from '../../src/table/seats.ts';
import { endSession, startSession } from '../../src/table/sessions.ts';
import { renameTable } from '../../src/table/table.ts';
import { format } from '../../src/words/t.ts';
import { seatPhones } from '../support/phones.ts';

const { events } = LIMITS;
afterEach(() => Object.assign(LIMITS, { events }));
const leaveRoom = (phone, room) => Object.assign(LIMITS, { events: phone.log.events.length + room });

test('a bringing-in that does not fit copies nothing, and one that just fits goes through', () => {
  const [here] = seatPhones(fantasy, 'fantasy', ['Aino']);
  const [there] = seatPhones(fantasy, 'fantasy', ['Ben', 'Cleo'], 2);
  const before = here.engine.replica.size;
  leaveRoom(here, there.log.events.length);
  expect(bringIn(here.engine, there.engine, {}).refused).toBe('full');
  expect(here.engine.replica.size).toBe(before);
  leaveRoom(here, there.log.events.length + 1);
  expect(bringIn(here.engine, there.engine, {})).toHaveLength(1);
  expect(here.engine.replica.size).toBe(LIMITS.events);
});

test.each([0, -3])('with room for %i events, people still sit down, undo, end the session and leave', (room) => {
  const [phone] = seatPhones(fantasy, 'fantasy', ['Aino']);
  const { seat } = phone;
  const session = phone.act(startSession(seat, [seat]));
  const renamed = phone.act(renameTable('Full'));
  leaveRoom(phone, room);
  expect(phone.refused(renameTable('Fuller'))).toBe('full');
  for (const action of [takeNewSeat('Ben'), takeSeat(seat), undo(renamed), endSession(session), leaveTable()])
    phone.act(action);
  const { name, sessions } = phone.state;
  expect([name, sessions[session].ended, sessions[session].present.length]).toEqual(['The Salt Road', true, 2]);
});

test.each([
  ['a', 200, 201, 'the limit is 200 characters'],
  ['🎲', 200, 101, 'only its first 100 characters fit'],
  ['👩‍👩‍👧', 200, 26, 'only its first 25 characters fit'],
  ['👩‍👩‍👧', 50_000, 99_999, 'only its first 6250 characters fit'],
  ['🇫🇮', 2_000, 501, 'only its first 500 characters fit'],
  ['a', 50_000, 50_001, 'the limit is 50000 characters'],
])('too many of %s for %i are refused in characters as people count them', (character, limit, times, words) => {
  expect(format(decoded(v.safeParse(text(limit), character.repeat(times)).issues[0].message))).toContain(words);
  const fits = Number(/\d+/.exec(words));
  expect(v.parse(text(limit), character.repeat(fits))).toHaveLength(limit);
});

test('a letter typed apart from its accent counts as one', () => {
  expect(v.parse(text(200), 'e\u0301'.repeat(200))).toBe('é'.repeat(200));
});

import { expect, test } from 'vitest';
import { undo } from '../../src/log/undo.ts';
import {
  beginEnding,
  endingOf,
  factsOf,
  finishEnding,
  giveFact,
  writeEpilogue,
  writeRecap,
} from '../../src/table/ending/ending.ts';
import { nextDateOf, setNextDate } from '../../src/table/ending/next-session.ts';
import { previousSession } from '../../src/table/ending/recap.ts';
import { endSession, startSession } from '../../src/table/sessions.ts';
import { calendarFile } from '../../src/ui/night/calendar.ts';
import { exampleTable } from '../fantasy/support.ts';
import { meet } from '../support/phones.ts';
import { recap } from '../world/support.ts';

test('an edited recap stands until it is emptied, and the next session looks back on it', () => {
  const { aino, efreet, kid, session, beat } = exampleTable();
  beat(aino, efreet, kid);
  const told = recap(aino, session);
  aino.act(endSession(session));
  const edit = aino.act(writeRecap(session, 'We all drowned.', []));
  const next = aino.act(startSession(aino.seat, []));
  expect(recap(aino, previousSession(aino.state, next).id)).toBe('We all drowned.');
  aino.act(writeRecap(session, '', [edit]));
  expect(recap(aino, session)).toBe(told);
  expect(previousSession(aino.state, session)).toBeUndefined();
});

test('endings made apart lose nobody’s words, even after the room has closed', () => {
  const { phones, aino, ben, kid, session } = exampleTable();
  for (const phone of [aino, ben]) phone.act(beginEnding(session));
  aino.act(writeEpilogue(session, kid, 'Sails east.', []));
  aino.act(giveFact(session, ben.seat, 'Salt is money.'));
  aino.act(endSession(session));
  ben.act(writeEpilogue(session, kid, 'Sails west.', []));
  ben.act(giveFact(session, ben.seat, 'The sea is rising.'));
  ben.act(finishEnding(session, ben.seat));
  meet(...phones);
  const { epilogues, finished } = endingOf(aino.state, session);
  expect([epilogues[kid], ...epilogues[kid].rivals].map(({ value }) => value)).toEqual(['Sails west.', 'Sails east.']);
  expect(factsOf(aino.state, session).map(({ note }) => note.value.text)).toEqual([
    'Salt is money.',
    'The sea is rising.',
  ]);
  expect(finished).toEqual([ben.seat]);
  expect(aino.notices).toEqual([expect.stringContaining('An epilogue was written on two phones')]);
  expect(ben.state).toEqual(aino.state);
});

test('calling an ending off keeps what was written, and the next one waits for everyone again', () => {
  const { phones, aino, ben, kid, session } = exampleTable();
  const [begun] = [aino, ben].map((phone) => phone.act(beginEnding(session)));
  ben.act(writeEpilogue(session, kid, 'Sails west.', []));
  ben.act(finishEnding(session, ben.seat));
  meet(...phones);
  aino.act(undo(begun));
  expect(endingOf(aino.state, session)).toMatchObject({ begun: null, epilogues: { [kid]: { value: 'Sails west.' } } });
  aino.act(beginEnding(session));
  expect(endingOf(aino.state, session).finished).toEqual([]);
});

test('skipping an ending that never began writes nothing', () => {
  const { aino, session } = exampleTable();
  expect(aino.act(finishEnding(session, aino.seat))).toBeUndefined();
});

test('the next date is the later of two, can be undone or removed, and passes', () => {
  const { phones, aino, ben } = exampleTable();
  const [thursday, friday] = [4e12, 4e12 + 864e5];
  aino.act(setNextDate(thursday));
  const later = ben.act(setNextDate(friday));
  meet(...phones);
  expect([aino, ben].map(({ state }) => nextDateOf(state, thursday))).toEqual([friday, friday]);
  ben.act(undo(later));
  expect([0, 6e5, 2 * 36e5].map((late) => nextDateOf(ben.state, thursday + late))).toEqual([thursday, thursday, null]);
  ben.act(setNextDate(null));
  expect(nextDateOf(ben.state, 0)).toBeNull();
});

test.each([1, Number.NaN, 9e15])('the next date cannot be %s', (at) => {
  const { aino } = exampleTable();
  expect(aino.refused(setNextDate(at))).toBe('no-date');
});

test('the calendar file has the date in UTC, and the table’s name as text in lines of 75 bytes', () => {
  const dice = '🎲'.repeat(40);
  const file = calendarFile('t', `Salt; ash, and\nEND:VEVENT ${dice}`, Date.UTC(2031, 0, 9, 16), 0);
  expect(Math.max(...file.split('\r\n').map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
  expect(file.replaceAll('\r\n ', '').split('\r\n').slice(5)).toEqual([
    'DTSTAMP:19700101T000000Z',
    'DTSTART:20310109T160000Z',
    'DTEND:20310109T190000Z',
    `SUMMARY:Salt\\; ash\\, and END:VEVENT ${dice}`,
    'END:VEVENT',
    'END:VCALENDAR',
    '',
  ]);
});

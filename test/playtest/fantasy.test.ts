import { expect, test } from 'vitest';
import { titleConflict } from '../../src/games/fantasy/conflict/members.ts';
import { setBonus } from '../../src/games/fantasy/house.ts';
import { toRow } from '../../src/log/event.ts';
import { bringTable, newsOf } from '../../src/table/bring.ts';
import { handOver } from '../../src/table/character/events.ts';
import { renameSeat } from '../../src/table/seats.ts';
import { readFantasy } from '../../src/ui/fantasy/playtest/reading.ts';
import { close, exampleTable, roll } from '../fantasy/support.ts';
import { smallTable } from './small-table.ts';
import { finished, reportOf } from './support.ts';

const HARM = 'Is harm taken too often?';
const SPLIT = 'Under each set of rules';
const small = smallTable();
const report = reportOf(readFantasy, small.gm);

test.each([
  [
    HARM,
    'Losers took harm in 2 of 3 answers.',
    {
      [SPLIT]: ['Rules 1: 1 of 2', 'Rules 2: 1 of 1'],
      'By the successes behind the suggestion': ['1 success: 1 of 1', '2: 1 of 2', '3 or more: 0 of 0'],
      'By session': ['Session 2: 1 of 1', 'Session 1: 1 of 2'],
    },
  ],
  [
    'Which List condition?',
    'Play earned 4 entries and used up 2, so the List grows by 2.',
    {
      [SPLIT]: ['Rules 1: 3 in 3 conflicts', 'Rules 2: 1 in 1 conflict'],
      'Entries from these same conflicts': ['loses (yours): 4', 'suffers: 4', 'accepts: 1', 'harmed: 2'],
      'Entries used up': ['in all: 2', 'by casting: 1', 'for dice: 1'],
    },
  ],
  [
    'Are there enough dice?',
    'A player’s character rolled 3.8 dice in an average conflict, and one of the GM’s 5.0.',
    {
      [SPLIT]: ['Rules 1: 3.7 dice', 'Rules 2: 4.0 dice'],
      'Players’ pools': ['Up to 3 dice: 1 of 4', '4 to 6: 3 of 4', '7 to 9: 0 of 4', '10 or more: 0 of 4'],
      'The GM’s pools': ['Up to 3 dice: 0 of 2', '4 to 6: 2 of 2', '7 to 9: 0 of 2', '10 or more: 0 of 2'],
    },
  ],
  [
    'Enough for the opposition?',
    'The GM’s characters won 2 of 3 conflicts against players.',
    {
      [SPLIT]: ['Rules 1: 1 of 2', 'Rules 2: 1 of 1'],
      'Players won by': ['1 success: 0 of 2', '2: 2 of 2', '3 or more: 0 of 2'],
      'The GM won by': ['1 success: 1 of 2', '2: 0 of 2', '3 or more: 1 of 2'],
    },
  ],
  [
    'Does one more die turn it?',
    '3 of 4 later claims changed who led.',
    {
      [SPLIT]: ['Rules 1: 1 of 2', 'Rules 2: 2 of 2'],
      'By what was claimed': ['A flaw: 1 of 2', 'A List entry: 1 of 1', 'A bonus: 1 of 1'],
      'By its dice': ['1 die: 1 of 1', '2: 1 of 2', '3 or more: 1 of 1'],
    },
  ],
  [
    'Does the oracle give enough characters?',
    'The first four entries named enough in 1 of 2 draws.',
    {
      'Characters named, for the people there': ['Session 2: 4 for 3', 'Session 1: 2 for 3'],
    },
  ],
  [
    'Who gets the spotlight?',
    'Ben was in 3 of 4 conflicts, and Cleo in 2 of 4.',
    { chart: ['Ben: 3 of 4', 'Cleo: 2 of 4'] },
  ],
  [
    'Which traits are never claimed?',
    '2 of 7 traits gave no dice, to their owners or as flaws.',
    {
      [SPLIT]: ['Rules 1: 2 of 7', 'Rules 2: 4 of 5'],
      'Never claimed, by character': ['Kid: 1 of 3', 'Spirit: 1 of 2'],
    },
  ],
  ['Are the real dice fair?', 'Too few to tell: 21 dice tapped in, and it takes 60.', {}],
  [
    'What did the players say?',
    '1 of 2 would gladly play it again.',
    {
      'Did you have enough dice?': ['Too few: 1 of 1', 'About right: 0 of 1', 'Too many: 0 of 1'],
      'Would you play it again?': ['No: 0 of 2', 'Maybe: 1 of 2', 'Gladly: 1 of 2'],
    },
  ],
])('%s', (question, answer, charts) => {
  expect([report[question].answer, report[question].charts]).toEqual([answer, charts]);
});

test('it says what is too few, what it left out, and what it cannot know', () => {
  expect(report[HARM].doubt).toBe('Too few to tell: 3 answers, and it takes about 20.');
  expect(report['Are there enough dice?'].note).toContain('Leaves out 1 conflict recorded as just the result.');
  expect(report['Which List condition?'].note).toContain('would have chosen differently');
});

test('one session, or one set of rules, is counted alone', () => {
  expect(reportOf(readFantasy, small.gm, { session: small.first })[HARM].answer).toContain('1 of 2');
  expect(reportOf(readFantasy, small.gm, { rules: 1 })['Which List condition?'].answer).toBe(
    'Play earned 1 entry and used up 2, so the List drains by 1.',
  );
});

test('a conflict is a row, with empty cells for what just the result cannot say', () => {
  const rows = finished(readFantasy(small.gm.log)).rows({});
  expect(rows.slice(1).map((row) => row.join('|'))).toEqual([
    'Session 1|||Troll against Kid|dice|players|2|Troll: 6 4 2 1 1; Kid: 5 4 1 6 3|5|5|2|1|1|1|2|loses|1|1|0|1',
    'Session 1|||Spirit against Kid|dice|players|2|Spirit: 5 5 2 1; Kid: 3 2|6|0|0|0|1|0|0|loses|1|1|1|0',
    'Session 1|||Troll against Spirit|just the result|GM|3||||||0|0|0|loses|1|1|0|0',
    'Session 2|Bonus claim, good description: 1 die||Troll against Kid|dice|GM|1|Troll: 3 2 6 1 6; Kid: 4 6 5 1|4|5|2|2|1|1|1|loses|1|1|0|1',
  ]);
});

test('the spotlight stays with whoever played the character then', () => {
  const { gm, kid, phones } = smallTable();
  gm.act(handOver(kid, phones[2].seat));
  expect(reportOf(readFantasy, gm)['Who gets the spotlight?']).toEqual(report['Who gets the spotlight?']);
});

test('a table that was brought in counts under its own rules, which do not come with it', () => {
  const world = exampleTable(2);
  world.aino.act(setBonus('flair', 2));
  world.aino.act(setBonus('flair', 0));
  world.beat(world.aino, world.efreet, world.kid);
  world.aino.log.add(newsOf(world.aino.log, small.gm.log).map(toRow));
  world.aino.log.time = Math.max(world.aino.log.time, small.gm.log.time);
  world.aino.act(bringTable(small.gm.log, {}));
  const { ruleSets, clashes } = finished(readFantasy(world.aino.log));
  expect(ruleSets).toEqual([[], ['Bonus claim, good description: 1 die']]);
  expect(clashes.map(({ rules }) => rules)).toEqual([0, 0, 0, 0, 1]);
  expect(world.aino.state.bonuses).toEqual([]);
  expect(reportOf(readFantasy, world.aino)[HARM].charts['By session']).toContain('Session 2 of The Salt Road: 1 of 1');
});

// Chi-squared is 0, then (11² + 4² + 1 + 2² + 2² + 2²) / 10 = 15.0, then (11² + 4² + 3² + 2² + 1 + 1) / 10 = 15.2.
test.each([
  [[10, 10, 10, 10, 10, 10], 'as even as fair dice'],
  [[21, 6, 9, 8, 8, 8], 'as even as fair dice'],
  [[21, 6, 7, 8, 9, 9], 'are uneven'],
])('faces %j are called %s', (counts, said) => {
  const { aino, efreet, kid, open } = exampleTable();
  const conflict = open(aino, efreet, kid);
  roll(
    aino,
    conflict,
    kid,
    { from: 'loose', count: 60 },
    counts.flatMap((n, at) => Array(n).fill(at + 1)),
  );
  close(aino, conflict);
  const { answer, charts } = reportOf(readFantasy, aino)['Are the real dice fair?'];
  expect(answer).toContain(said);
  expect(charts.chart).toEqual([...counts.map((n, at) => `${at + 1}s: ${n}`), 'By chance: 10.0']);
});

test('what is handed on numbers the players, and leaves typed words as they are', () => {
  const { gm, ben, kid, spirit, second, open } = smallTable();
  gm.act(renameSeat(ben.seat, 'Will'));
  const conflict = open(gm, second, kid, spirit);
  gm.act(titleConflict(conflict, 'Iron Will'));
  close(gm, conflict);
  const rows = finished(readFantasy(gm.log)).rows({});
  expect(rows.at(-1).slice(2, 4)).toEqual(['Iron Will', 'Kid against Spirit']);
  const handedOn = reportOf(readFantasy, gm, {}, false);
  expect(handedOn['Who gets the spotlight?'].answer).toMatch(/^Player 2 was in/);
  expect(JSON.stringify(handedOn)).not.toMatch(/Aino|Ben|Will|Cleo/);
});

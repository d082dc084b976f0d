import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { PauseTracker } from '../../src/app/runtime/pause-tracker.ts';
import { tellerOf } from '../../src/log/telling.ts';
import { undo } from '../../src/log/undo.ts';
import { setEndTime } from '../../src/table/care/end-time.ts';
import { pause, pausesIn, resume } from '../../src/table/care/pause.ts';
import { givePronouns, pronounsOf } from '../../src/table/care/pronouns.ts';
import { addTopic, removeTopic, topicsOf } from '../../src/table/care/topics.ts';
import { narrate } from '../../src/table/chronicle.ts';
import { startSession } from '../../src/table/sessions.ts';
import { nextAt } from '../../src/ui/care/next-at.ts';
import { timeLeft } from '../../src/ui/care/time-left.ts';
import { fantasyTellings } from '../../src/ui/fantasy/tellings/tellings.ts';
import { exampleTable } from '../fantasy/support.ts';
import { meet } from '../support/phones.ts';

const MINUTE = 60_000;

test('no stored pause or topic holds its phone, its seat or its clock, and the chronicle leaves them out', () => {
  const { phones, aino, ben, session } = exampleTable();
  ben.skew = -90 * MINUTE;
  const first = ben.act(pause(session));
  const ids = [
    first,
    ...[resume([first]), addTopic({ text: 'Spiders', limit: 'out' }), removeTopic('spiders')].map((action) =>
      ben.act(action),
    ),
  ];
  meet(...phones);
  const rows = aino.engine.replica.rows().filter(([id]) => ids.includes(id));
  expect(rows.map(([, [, , device, seat, , ahead]]) => [device, seat, ahead]).sort()).toEqual(
    ids.map((id) => [id, null, 0]).sort(),
  );
  const lines = [...narrate(aino.log, tellerOf(fantasyTellings))].filter(({ event }) => ids.includes(event.id));
  expect(lines.map(({ minor }) => minor)).toEqual([true, true, true, true]);
  expect(ids.map((id) => ben.refused(undo(id)))).toEqual(ids.map(() => 'permanent'));
});

test('resuming ends only the pauses that it saw, and a pause holds up only its own session', () => {
  const { phones, aino, ben, session } = exampleTable();
  const other = aino.act(startSession(null, []));
  const unseen = ben.act(pause(session));
  aino.act(pause(session));
  aino.act(resume(pausesIn(aino.state, session)));
  meet(...phones);
  expect([session, other, undefined].map((id) => pausesIn(aino.state, id))).toEqual([[unseen], [], [unseen]]);
});

test('a topic shows once, under its stricter limit, and outlives a removal that had not seen it', () => {
  const { phones, aino, ben } = exampleTable();
  aino.act(addTopic({ text: 'Torture', limit: 'out' }));
  ben.act(addTopic({ text: 'torture', limit: 'offstage' }));
  aino.act(addTopic({ text: 'Spiders', limit: 'out' }));
  ben.act(addTopic({ text: 'Spiders', limit: 'offstage' }));
  aino.act(removeTopic('Spiders'));
  meet(...phones);
  expect(topicsOf(ben.state)).toEqual([
    { text: 'Spiders', limit: 'offstage' },
    { text: 'Torture', limit: 'out' },
  ]);
  expect(aino.refused(addTopic({ text: ' ', limit: 'out' }))).toBe('invalid');
});

test('the later pronouns and end time win, and undo brings back the earlier', () => {
  const { phones, aino, ben, kid, session } = exampleTable();
  aino.act(givePronouns(kid, 'he/him'));
  aino.act(setEndTime(session, 1000));
  const later = [ben.act(givePronouns(kid, 'they/them')), ben.act(setEndTime(session, null))];
  meet(...phones);
  const shown = () => [pronounsOf(aino.state, kid), aino.state.care.endTimes[session]];
  expect(shown()).toEqual(['they/them', undefined]);
  for (const id of later) aino.act(undo(id));
  expect(shown()).toEqual(['he/him', 1000]);
});

test.each([
  ['20:00', '20:50', '50 minutes left'],
  ['20:00', '22:00', '2 h left'],
  ['23:30', '00:45', '1 h 15 min left'],
  ['00:10', '23:55', 'Time is up'],
])('at %s, an end time of %s is “%s”', (clock, end, said) => {
  const now = new Date(`2026-01-15T${clock}`).getTime();
  expect(timeLeft(nextAt(end, now), now)).toBe(said);
});

test.each([
  ['2026-03-28T23:00', '2026-03-29T04:00+03:00'],
  ['2026-03-29T22:00', '2026-03-30T03:30+03:00'],
])('around the clocks going forward in Helsinki, at %s an end time of 03:30 is %s', (clock, end) => {
  vi.stubEnv('TZ', 'Europe/Helsinki');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(new Date(nextAt('03:30', new Date(clock).getTime()))).toEqual(new Date(end));
});

describe('a pause', () => {
  const status = (phone, relay = 'ready') => ({
    phones: phone ? [{ reach: 'direct', isSure: true, hasNews: 0, ...phone }] : [],
    relays: [{ state: relay }],
    isBehind: false,
  });
  const [inStep, behind, relayOnly, cutOff] = [
    status({}),
    status({ hasNews: 3 }),
    status(null),
    status(null, 'unreachable'),
  ];

  test.each([
    ['shows on a phone that is in step', [[0, inStep]], 1, true],
    [
      'shows on one that has listened at a relay',
      [
        [0, relayOnly],
        [5, relayOnly],
      ],
      6,
      true,
    ],
    [
      'shows after a blip of the wifi',
      [
        [0, inStep],
        [1, cutOff],
        [20, behind],
      ],
      21,
      true,
    ],
    ['is old among what a relay has kept', [[0, relayOnly]], 1, false],
    [
      'is old on a phone that is catching up',
      [
        [0, behind],
        [9, behind],
      ],
      10,
      false,
    ],
    [
      'is old after a sleep',
      [
        [0, inStep],
        [1, 'sleep'],
        [2, behind],
      ],
      3,
      false,
    ],
    [
      'is old after a sleep that gave no word',
      [
        [0, relayOnly],
        [5, relayOnly],
        [900, relayOnly],
      ],
      901,
      false,
    ],
    [
      'is old after long with no network',
      [
        [0, inStep],
        [50, cutOff],
        [100, behind],
      ],
      101,
      false,
    ],
  ])('%s', (_, looks, arrival, shows) => {
    const vigil = new PauseTracker({});
    for (const [second, seen] of looks) seen === 'sleep' ? vigil.sleep() : vigil.look(seen, second * 1000);
    expect(vigil.sift(['p'], arrival * 1000)).toEqual(shows ? ['p'] : []);
    vigil.look(inStep, arrival * 1000);
    expect(vigil.sift(['p'], arrival * 1000)).toEqual(shows ? ['p'] : []);
  });

  test('outlasts a sleep, and lapses a quarter of an hour after it was last shown', () => {
    const vigil = new PauseTracker({});
    vigil.ask('p');
    expect(vigil.sift(['p'], 0)).toEqual(['p']);
    vigil.hide(30 * MINUTE);
    vigil.sleep();
    expect(vigil.sift(['p'], 31 * MINUTE)).toEqual(['p']);
    const reopened = new PauseTracker(vigil.heard);
    expect([reopened.lapsed(32 * MINUTE), reopened.lapsed(50 * MINUTE)]).toEqual([[], ['p']]);
  });
});

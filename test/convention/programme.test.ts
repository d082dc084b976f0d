import { expect, test } from 'vitest';
import { openProgramme } from '../../src/app/convention/programme.ts';
import { newPlans } from '../../src/table/convention/plan.ts';
import { format } from '../../src/words/t.ts';
import { saltRoad } from './hall.ts';

const open = (programme, roles) => openProgramme({ programme, roles, locale: 'en-GB' });
const read = (...given) =>
  open(...given).items.map(({ slot, name, listing: { when, place, seats, pitch } }) =>
    [slot, when, name, place, seats, pitch].join('|'),
  );

test.each([
  ['names alone', 'Amber\nJade\n', ['1||Amber||0|', '1||Jade||0|']],
  [
    'a line for each slot',
    'Sat 10:00–13:00\nThe Tollhouse, Room 201, 5 seats: A troll, at last, wants the manor.\nSalt and Ashes, Room 202, 3-4 players\n\nSat 14:00\nNight Ferry (Hall B, max 6)',
    [
      '1|Sat 10:00–13:00|The Tollhouse|Room 201|5|A troll, at last, wants the manor.',
      '1|Sat 10:00–13:00|Salt and Ashes|Room 202|4|',
      '2|Sat 14:00|Night Ferry|Hall B|6|',
    ],
  ],
  [
    'Markdown, with a title, days and pitches below',
    '# Saltcon 2027\n## Saturday\n### 2 pm\n- **Salt: the return** – Room 1 – 5 seats\n  Nobody came back.\n### 10 am\n- 13 Candles\n## Sunday\n### 10 am\n- Sun Temple',
    [
      '1|Saturday 10 am|13 Candles||0|',
      '2|Saturday 2 pm|Salt: the return|Room 1|5|Nobody came back.',
      '3|Sunday 10 am|Sun Temple||0|',
    ],
  ],
  [
    'a time on each line, in Finnish',
    'la klo 14-17 Suolatie, Sali 3, 5 paikkaa\nla 10.00 Yölautta, Sali 4\nla klo 14-16 Tulli',
    ['1|la 10.00|Yölautta|Sali 4|0|', '2|la klo 14-17|Suolatie|Sali 3|5|', '2|la klo 14-16|Tulli||0|'],
  ],
  ['named slots', 'Slot 1:\nAmber\nSlot 2:\nAmber', ['1|Slot 1|Amber||0|', '2|Slot 2|Amber||0|']],
  [
    'a spreadsheet, with a title row and merged cells',
    'Saltcon\t\t\t\t\t\t\nDay\tStart\tEnd\tGame\tGM\tRoom\tMax players\nSat\t10:00:00\t13:00:00\tAmber\tAnn\t201\t5\n\t\t\tJade\tBo\t202\t3–6\n\t14:00:00\t17:00:00\tOnyx\tAnn\t201\t',
    ['1|Sat 10:00–13:00|Amber|201|5|', '1|Sat 10:00–13:00|Jade|202|6|', '2|Sat 14:00–17:00|Onyx|201|0|'],
  ],
  [
    'CSV with semicolons and Finnish headings',
    'Kierros;Nimi;Pöytä;Paikat;Kuvaus\r\n2;Tulli;B;4;"Peikko; ja\nkartano"\r\n1;Suola;A;5;',
    ['1||Suola|A|5|', '2||Tulli|B|4|Peikko; ja kartano'],
  ],
  [
    'cells with no headings',
    'Sat 10:00\tAmber\tRoom 1\t5\nSat 14:00\tJade\tRoom 2\t4',
    ['1|Sat 10:00|Amber|Room 1|5|', '2|Sat 14:00|Jade|Room 2|4|'],
  ],
  [
    'days in a language that the app does not know, and a total',
    'Game;Day;Time;Seats\nAmber;Samstag;14:00;5\nJade;Sonntag;10:00;4\nTotal;;;9',
    ['1|Samstag 14:00|Amber||5|', '2|Sonntag 10:00|Jade||4|'],
  ],
  ['a Markdown table', '| Table | Seats |\n| --- | --- |\n| Amber | 5 |', ['1||Amber||5|']],
  [
    'ISO dates out of order',
    'title,start,end\nJade,2027-07-24 10:00,2027-07-24 13:00\nAmber,2027-07-23 18:00,2027-07-23 21:00',
    ['1|2027-07-23 18:00–21:00|Amber||0|', '2|2027-07-24 10:00–13:00|Jade||0|'],
  ],
])('%s', (_, text, wanted) => expect(read(text)).toEqual(wanted));

test('a Konsti file gives its roleplaying games, in this device’s time', () => {
  const at = (hour) => new Date(2027, 6, 24, hour).toISOString();
  const item = (title, hour, more) => ({
    ...{ title, location: 'Hall 3', startTime: at(hour), endTime: at(hour + 3), maxAttendance: 5, people: 'Ann' },
    ...{ programType: 'tabletopRPG', description: 'Long.', shortDescription: '', ...more },
  });
  const items = [
    item('Jade', 14, { shortDescription: 'Short.' }),
    item('Amber', 10),
    item('A larp', 10, { programType: 'larp' }),
    item('Off', 10, { state: 'cancelled' }),
  ];
  const wanted = ['1|Sat 10:00–13:00|Amber|Hall 3|5|Long.', '2|Sat 14:00–17:00|Jade|Hall 3|5|Short.'];
  const served = { status: 'success', programItems: items.map((programItem) => ({ programItem, users: [] })) };
  for (const json of [items, served]) expect(read(new TextEncoder().encode(JSON.stringify(json)))).toEqual(wanted);
  expect(format(open(JSON.stringify(served).slice(0, 200)).refusal)).toContain('cut short');
});

test('a column can be given another job, and what is left out is said', () => {
  const text = 'Game,System,Seats\nAmber,d0,lots\n,d0,4';
  const { columns, notes } = open(text);
  expect(notes.map((note) => format(note))).toEqual([
    'Row 3 has no name, and is left out.',
    'Row 2: “lots” is not a number of seats, so none is shown.',
  ]);
  expect(read(text, { [columns[1].key]: 'pitch' })).toEqual(['1||Amber||0|d0']);
});

test('a programme that has grown adds only what is new, in the slots that it had', async () => {
  const hall = await saltRoad();
  const plans = (text) => newPlans(hall.state(), open(text).items);
  await hall.plan(plans('Sat 10:00\nAmber\nSat 14:00\nAmber'));
  const added = plans('Sat 10:00\nAmber\nSat 14:00\nAmber\nAmber\nSun 10:00\nJade');
  expect(added.map(({ name, slot }) => [name, slot])).toEqual([
    ['Amber 2', 2],
    ['Jade', 3],
  ]);
});

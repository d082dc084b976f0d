import { expect, test } from 'vitest';
import { peopleAt } from '../../src/app/runtime/people.ts';
import { storytellerOf } from '../../src/games/d0/clock.ts';
import { guide as d0Guide } from '../../src/games/d0/guide.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { guide } from '../../src/games/fantasy/guide.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { runTable } from '../../src/table/convention/guest.ts';
import { startSession } from '../../src/table/sessions.ts';
import { nameOf, namesOf } from '../../src/ui/sync/headline.ts';
import { format } from '../../src/words/t.ts';
import { tableOf } from '../campaign/support.ts';
import { example } from '../d0/support.ts';
import { meet } from '../support/phones.ts';
import { hallOf } from './hall.ts';

/** Ben sits down before Ann, who runs the table. */
async function seated(game) {
  const clock = { now: Date.UTC(2026, 0, 1) };
  const hall = await (game === 'd0'
    ? hallOf(example('direct', 1, clock).st, d0, clock)
    : hallOf(tableOf({ Olli: [] }, 1, clock), fantasy, clock));
  const [table] = await hall.sendOut('A', 'B');
  const [ben, ann] = [await hall.sit(table, 'Ben'), await hall.sit(table, 'Ann')];
  ann.act(runTable());
  meet(ann, ben);
  const moves = (own) => [ann, ben].map(({ seat }) => format(own.move(ann.state, seat, table)?.text));
  return { hall, table, ann, ben, moves, clock };
}

const inReach = (device) => ({ device, reach: 'relay', heardAt: 7 });

test('whoever runs the table is asked to start the session, though a player sat down first', async () => {
  const { moves } = await seated('fantasy');
  expect(moves(guide)).toEqual(['start the session', 'the session to start']);
});

test('in d0 they are the storyteller before any session too', async () => {
  const { ann, ben, moves } = await seated('d0');
  expect(storytellerOf(ben.state, ben.seat)).toBe(ann.seat);
  expect(moves(d0Guide)).toEqual(['start the session', 'pick a character']);
  ann.act(startSession(ann.seat, [ben.seat]));
  expect(moves(d0Guide)).toEqual([undefined, 'pick a character']);
});

test('guests see the organiser’s device as the organiser, and no other', async () => {
  const { hall, table, ann } = await seated('fantasy');
  const phones = [hall.store.records.get(table).device, 'stranger'].map(inReach);
  const people = peopleAt(ann.state, ann.device, { phones });
  expect(people.map(nameOf)).toEqual(['Ben', 'The organiser', 'A new phone']);
  expect(namesOf(people)).toBe('Ben, the organiser and a new phone');
});

test('the board hears only from those who have sat down', async () => {
  const { hall, ben } = await seated('fantasy');
  const [a, b] = hall.convention.rows();
  a.table.syncStatus.value = { phones: [inReach(ben.device)] };
  b.table.syncStatus.value = { phones: [inReach('spare laptop')] };
  expect(hall.convention.rows()).toMatchObject([{ heardAt: expect.any(Number) }, { heardAt: null }]);
});

test('the board says when a phone on a relay last spoke, and says now only of a direct link', async () => {
  const { hall, ben, clock } = await seated('fantasy');
  const [{ table }] = hall.convention.rows();
  const later = Date.UTC(2026, 0, 2);
  const heardAt = (reach) => {
    table.syncStatus.value = { phones: [{ ...inReach(ben.device), reach }] };
    return hall.convention.rows()[0].heardAt;
  };
  clock.now = later;
  expect(heardAt('relay')).toBeLessThan(later - 3_600_000);
  expect(heardAt('direct')).toBeGreaterThan(later);
});

import { expect, test } from 'vitest';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { isRefusal } from '../../src/log/gate.ts';
import { dismiss } from '../../src/log/notices.ts';
import { cardOf, welcome } from '../../src/table/card/card.ts';
import { undoHomecoming } from '../../src/table/convention/homecoming.ts';
import { doubtfulPeople, sittingsOf } from '../../src/table/convention/people.ts';
import { addSeat, merge } from '../../src/table/seats.ts';
import { startSession } from '../../src/table/sessions.ts';
import { nameOf } from '../../src/ui/context/names.ts';
import { sheet } from '../fantasy/support.ts';
import { meet } from '../support/phones.ts';
import { seededRoll } from '../support/seeded.ts';
import { evening, plan, saltRoad, seatNames } from './hall.ts';

const doubtsIn = ({ world: { log } }) => doubtfulPeople(log, sittingsOf(log.state));

async function twoSlots() {
  const hall = await saltRoad();
  const [a, b] = await hall.plan([plan('Amber', 1), plan('Jade', 2)]);
  return { hall, b, one: await evening(hall, a, 'Ann', 'Ben', 'Kit') };
}

test('a GM and a player who keep their phones are one person each, with no card and under any name', async () => {
  const { hall, b, one } = await twoSlots();
  const two = await evening(hall, b, 'Annie', 'Ben', 'Lark', one);
  await two.end();
  await one.end();
  expect([seatNames(hall.state()), doubtsIn(hall)]).toEqual([['Olli', 'Dara', 'Ann', 'Ben'], []]);
  hall.world.act(undoHomecoming(one.gm.log.table));
  expect([seatNames(hall.state()), hall.state().notices]).toEqual([['Olli', 'Dara', 'Annie', 'Ben'], {}]);
});

test('a phone that picks a seat which the GM had added is still the same person, unless it picks again', async () => {
  const { hall, b, one } = await twoSlots();
  const gm = await hall.sit(b, 'Bo');
  const [ben, cy] = ['Ben', 'Cy'].map((name) => gm.act(addSeat(name)));
  await hall.hear(gm);
  const [right, wrong] = [await hall.sit(b, { seat: ben }, one.player), await hall.sit(b, { seat: cy }, one.gm)];
  wrong.sit('Ann');
  expect([right.seat, wrong.seat]).toEqual([one.player.seat, one.gm.seat]);
  await one.end();
  await hall.bringHome(right, wrong);
  expect(seatNames(hall.state())).toEqual(['Olli', 'Dara', 'Ann', 'Ben', 'Bo', 'Cy']);
});

test('a phone that is lent, or acts for someone else, makes nobody its owner', async () => {
  const { hall, b, one } = await twoSlots();
  one.gm.sit({ seat: one.player.seat });
  const ann = await hall.sit(b, 'Ann', one.gm);
  ann.sit('Cy');
  const dee = ann.act(addSeat('Dee'));
  ann.sit({ seat: dee });
  await one.end();
  await hall.bringHome(ann);
  expect(seatNames(hall.state())).toEqual(['Olli', 'Dara', 'Ann', 'Ben', 'Cy', 'Dee']);
});

test('the board asks about a namesake with a new phone, and about whoever brought a card', async () => {
  const { hall, b, one } = await twoSlots();
  const two = await evening(hall, b, 'Ann', 'Benjamin', 'Lark');
  two.player.act(welcome(fantasy, cardOf(one.player.log, fantasy, one.hero), two.player.seat));
  await one.end();
  await two.end();
  const state = hall.state();
  const told = (seat) =>
    [...sittingsOf(state).get(seat).values()].map(({ sent, ran, characters }) =>
      [state.seats[seat].name, sent.name, sent.slot, ran ? 'GM' : characters.map((id) => nameOf(state, id))].join(' '),
    );
  const [ann, ben, ...others] = doubtsIn(hall);
  expect([[ann, ben].map(({ earlier, later }) => [...told(earlier), ...told(later)]), others]).toEqual([
    [
      ['Ann Amber 1 GM', 'Ann Jade 2 GM'],
      ['Ben Amber 1 Kit', 'Benjamin Jade 2 Kit,Lark'],
    ],
    [],
  ]);
  hall.world.act(dismiss(ann.key));
  hall.world.act(merge(ben.later, ben.earlier));
  const answered = ['Olli', 'Dara', 'Ann', 'Ben', 'Ann'];
  expect([seatNames(hall.state()), doubtsIn(hall)]).toEqual([answered, []]);

  // The answers outlast an undo.
  expect(isRefusal(hall.world.act(undoHomecoming(b)))).toBe(false);
  await hall.convention.bringHome(b);
  expect([seatNames(hall.state()), doubtsIn(hall)]).toEqual([answered, []]);
});

/** Three slots of two tables. Five people, two of them namesakes, move about with their cards and sometimes a new phone. */
async function weekend(seed) {
  const [hall, roll] = [await saltRoad(), seededRoll(seed)];
  const ids = await hall.plan([1, 1, 2, 2, 3, 3].map((slot, at) => plan(`Table ${at}`, slot)));
  const people = ['Ann', 'Ben', 'Ben', 'Cy', 'Dee'].map((name) => ({ name }));
  let phones = 0;
  for (const pair of [ids.slice(0, 2), ids.slice(2, 4), ids.slice(4)]) {
    const seated = pair.map(() => []);
    for (const [at, person] of people.entries()) {
      const [place, last] = [at < 2 ? at : roll(2) - 1, person.phone];
      const before = roll(5) > 1 ? last : undefined;
      if (!before) phones++;
      let choice = person.name;
      if (seated[place][0] && roll(4) === 1) {
        choice = { seat: seated[place][0].act(addSeat(person.name)) };
        await hall.hear(seated[place][0]);
      }
      const phone = await hall.sit(pair[place], choice, before);
      phone.skew = (roll(3) - 2) * 86_400_000;
      if (last && roll(2) === 1) phone.act(welcome(fantasy, cardOf(last.log, fantasy, person.hero), phone.seat));
      else person.hero = sheet(phone, `Hero ${roll(999)}`, { bold: 4 });
      person.phone = phone;
      seated[place].push(phone);
    }
    for (const guests of seated) {
      meet(...guests);
      guests[0].act(startSession(guests[0].seat, Object.keys(guests[0].state.seats)));
      await hall.hear(...guests);
    }
  }
  return { hall, ids, phones };
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'every order of homecomings and undos gives the same people (seed %i)',
  async (seed) => {
    const peopleIn = (hall) => ({ seats: hall.state().seats, doubts: doubtsIn(hall) });
    const inOrder = await weekend(seed);
    await inOrder.hall.convention.bringHome(...inOrder.ids);
    const wanted = peopleIn(inOrder.hall);
    expect(Object.keys(wanted.seats)).toHaveLength(2 + inOrder.phones);

    const [{ hall, ids }, roll] = [await weekend(seed), seededRoll(seed + 100)];
    let undone = 0;
    for (let step = 0; step < 24; step++) {
      const id = ids[roll(ids.length) - 1];
      if (!hall.state().convention.sent[id].home) await hall.convention.bringHome(id);
      else if (!isRefusal(hall.world.act(undoHomecoming(id)))) undone++;
    }
    for (const id of ids.toReversed()) await hall.convention.bringHome(id);
    expect(undone).toBeGreaterThan(0);
    expect(peopleIn(hall)).toEqual(wanted);
  },
);

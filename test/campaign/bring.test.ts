import { describe, expect, test } from 'vitest';
import { bringIn } from '../../src/app/runtime/bring.ts';
import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { recordResult } from '../../src/games/fantasy/conflict/closing.ts';
import { openConflict } from '../../src/games/fantasy/conflict/members.ts';
import { crossEntry } from '../../src/games/fantasy/list/by-hand.ts';
import { bringBack } from '../../src/games/fantasy/opening/returning.ts';
import { setOptions } from '../../src/games/fantasy/options.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { editTrait } from '../../src/games/fantasy/traits.ts';
import { pastActionsOf, redo } from '../../src/log/history.ts';
import { Log } from '../../src/log/log.ts';
import { undo } from '../../src/log/undo.ts';
import { namesakes } from '../../src/table/bring.ts';
import { traitsOf } from '../../src/table/character/record.ts';
import { writeNote } from '../../src/table/notes.ts';
import { gather } from '../../src/table/parallel.ts';
import { addSeat, takeSeat } from '../../src/table/seats.ts';
import { openSessions } from '../../src/table/sessions.ts';
import { renameTable } from '../../src/table/table.ts';
import { nameOf } from '../../src/ui/context/names.ts';
import { theList } from '../fantasy/support.ts';
import { meet, Phone, seatPhones } from '../support/phones.ts';
import { seededIds, seededRoll } from '../support/seeded.ts';
import { chronicleOf, linkOf, scan, tableOf } from './support.ts';

/** Ben plays at both. The entries were earned in the order Ada, Cy, Bo, Bex, Ada. */
function twoTables() {
  const clock = { now: Date.UTC(2026, 0, 1) };
  const here = tableOf({ Aino: ['Ada'], Ben: ['Bo'] }, 1, clock);
  const there = tableOf({ Cleo: ['Cy'], Ben: ['Bex'] }, 2, clock);
  there.act(renameTable('The Ford'));
  here.list('Ada');
  there.list('Cy');
  here.list('Bo');
  there.list('Bex');
  here.list('Ada');
  return { here, there, clock, ben: { [there.id.Ben]: here.id.Ben } };
}

const bring = (here, there, matches = {}) => {
  const events = bringIn(here.engine, there.engine, matches);
  return events.refused ?? events[0].id;
};
function secondPhone(here, clock) {
  const roll = seededRoll(9);
  const phone = new Phone({ table: here.log.table, roll, newId: seededIds(roll), clock }, fantasy);
  meet(here, phone);
  return phone;
}
const people = ({ state }) => Object.values(state.seats).map(({ name }) => name);
const characters = ({ state }) =>
  Object.keys(state.characters)
    .map((id) => nameOf(state, id))
    .sort();
const traits = ({ state }, id) => traitsOf(state.characters[id]).map(({ value }) => `${value.name} ${value.value}`);
const setTrait = (table, id, value) => {
  const [trait] = table.state.characters[id].traits;
  table.act(editTrait(id, trait.id, { ...trait.value, value }, [trait.version]));
};
const fight = (table, session, winner, loser) => {
  const conflict = table.act(
    openConflict(
      session,
      [winner, loser].map((character, side) => ({ character, side })),
    ),
  );
  table.act(recordResult(conflict, [{ character: winner, successes: 1 }]));
};

describe('bringing in a table', () => {
  test('interleaves the Lists, makes one of a shared player, and casts from the result', () => {
    const { here, there, ben } = twoTables();
    there.act(writeNote({ topic: 'place', title: 'The ford', text: '', removed: false }));
    there.act(setOptions({ rounding: 'up' }));
    const untouched = there.engine.replica.diff();
    bring(here, there, ben);
    expect(theList(here)).toEqual(['Ada', 'Cy', 'Bo', 'Bex', 'Ada']);
    expect(people(here)).toEqual(['Aino', 'Ben', 'Cleo']);
    expect(here.state).toMatchObject({ name: 'The Salt Road', options: { rounding: 'down' }, notices: {} });
    expect(Object.keys(here.state.notes)).toHaveLength(1);
    expect(there.engine.replica.diff()).toEqual(untouched);

    const session = here.act(gather(there.id.Cleo, [here.id.Ben]));
    here.act(bringBack(session));
    expect(theList(here)).toEqual(['Ada', '(Cy)', 'Bo', 'Bex', 'Ada']);

    const elsewhere = new Log(here.log.table, fantasy);
    elsewhere.add(here.engine.replica.rows().reverse());
    expect(elsewhere.state).toEqual(here.state);
  });

  test('leaves the other table’s running session there, and renumbers none of ours', () => {
    const { here, there, ben } = twoTables();
    const ours = here.act(gather(here.id.Aino, [here.id.Ben]));
    const theirs = there.act(gather(there.id.Cleo, [there.id.Ben]));
    there.act(openConflict(theirs, [{ character: there.id.Cy, side: 0 }]));
    bring(here, there, ben);
    expect(openSessions(here.state)).toMatchObject([{ id: ours, number: 1 }]);
    expect(Object.keys(chronicleOf(here))).toEqual(['Before play', 'Session 1', 'Session 1 of The Ford']);
    expect(chronicleOf(here)['Session 1'].at(-1)).toBe('The table “The Ford” was brought in.');
  });

  test('again later brings only what is new, undos included', () => {
    const { here, there, ben } = twoTables();
    bring(here, there, ben);
    expect(bring(here, there)).toBe('nothing-new');
    there.act(undo(there.state.list[0].cause));
    there.list('Bex');
    const again = bring(here, there);
    expect(here.log.events.find(({ id }) => id === again).body.events).toHaveLength(2);
    expect(theList(here)).toEqual(['Ada', 'Bo', 'Bex', 'Ada', 'Bex']);
  });

  test('is undone and redone as one action, and can be done afresh', () => {
    const { here, there, ben } = twoTables();
    const before = structuredClone(here.state);
    const brought = bring(here, there, ben);
    const after = structuredClone(here.state);
    here.act(undo(brought));
    expect(here.state).toEqual(before);
    here.act(redo(brought));
    expect(here.state).toEqual(after);
    here.act(undo(brought));
    bring(here, there, ben);
    expect(here.state).toEqual(after);
  });

  test('is undone although one of its people has sat down in a session here', () => {
    const { here, there, ben, clock } = twoTables();
    const session = here.act(gather(here.id.Aino, [here.id.Ben]));
    const brought = bring(here, there, ben);
    const cleo = secondPhone(here, clock);
    cleo.act(takeSeat(there.id.Cleo));
    meet(here, cleo);
    here.act(undo(brought));
    expect([people(here), here.state.sessions[session].present.length, here.notices]).toEqual([['Aino', 'Ben'], 2, []]);
  });

  test.each([0, 1])('on two phones while apart is undone as one, from copy %i', (which) => {
    const { here, there, ben, clock } = twoTables();
    const other = secondPhone(here, clock);
    const before = here.state;
    const first = bring(here, there, { ...ben, [there.id.Bex]: here.id.Bo });
    there.list('Cy');
    const second = bring(other, there, ben);
    meet(here, other);
    here.act(undo([first, second][which]));
    expect(here.state).toEqual(before);
  });

  test('lets one of the brought actions be undone here, and found again to redo', () => {
    const { here, there, ben } = twoTables();
    bring(here, there, ben);
    const { cause } = there.state.list[0];
    here.act(undo(cause));
    expect([theList(here), pastActionsOf(here.log).get(cause).undone]).toEqual([['Ada', 'Bo', 'Bex', 'Ada'], true]);
    here.act(redo(cause));
    expect(theList(here)).toEqual(['Ada', 'Cy', 'Bo', 'Bex', 'Ada']);
  });

  test('works both ways, and through a third table, doubling nothing', () => {
    const { here, there, ben, clock } = twoTables();
    const third = tableOf({ Dara: ['Di'] }, 3, clock);
    third.list('Di');
    bring(there, third);
    bring(here, there, ben);
    expect(bring(here, third)).toBe('nothing-new');
    bring(there, here);
    bring(here, there);
    for (const table of [here, there]) {
      expect(theList(table)).toEqual(['Ada', 'Cy', 'Bo', 'Bex', 'Ada', 'Di']);
      expect(people(table).sort()).toEqual(['Aino', 'Ben', 'Cleo', 'Dara']);
      expect(table.state.seats[table.seat]).toBeDefined();
    }
  });

  test('makes one of a character who is at both', () => {
    const { here, there, ben } = twoTables();
    bring(here, there, { ...ben, [there.id.Bex]: here.id.Bo });
    expect(theList(here)).toEqual(['Ada', 'Cy', 'Bo', 'Bo', 'Ada']);
    expect(traits(here, here.id.Bo)).toEqual(['sailor 3']);
  });

  test('refuses this table and another game, and copies nothing', () => {
    const { here } = twoTables();
    const [other] = seatPhones(fantasy, 'd0', ['Dara'], 9);
    const size = here.engine.replica.size;
    expect([bring(here, here), bring(here, other)]).toEqual(['same-table', 'other-game']);
    expect(here.engine.replica.size).toBe(size);
  });

  test('guesses matches by name, unless that is ambiguous', () => {
    const named = (...names) => names.map((name) => ({ id: `${name}!`, name }));
    expect(namesakes(named('zoë ', 'Al', 'Bo'), named('Zoe', 'Al', 'AL'))).toEqual({ 'zoë !': 'Zoe!' });
  });
});

describe('a visitor’s card', () => {
  const showBex = (to, from, { Bex } = from.id) => scan(to, linkOf(from, Bex), to.id.Ben);
  const arrive = (here, there) => here.act(showBex(here, there));

  test('brings only their character, with entries in the order that they were earned', () => {
    const { here, there } = twoTables();
    here.act(scan(here, linkOf(there, there.id.Cy), here.act(addSeat('Cleo'))));
    expect(theList(here)).toEqual(['Ada', 'Cy', 'Bo', 'Ada']);
    expect([people(here), characters(here)]).toEqual([
      ['Aino', 'Ben', 'Cleo'],
      ['Ada', 'Bo', 'Cy'],
    ]);
    expect(here.log.events.every(({ table }) => table === here.log.table)).toBe(true);
    expect(chronicleOf(here)['Before play'].at(-1)).toBe('Cleo brought Cy and 1 List entry on a card.');
  });

  test.each([0, 86_400_000])('is not doubled when the whole table follows (its clock %i ms ahead)', (skew) => {
    const { here, there, ben } = twoTables();
    there.skew = skew;
    fight(there, there.act(gather(there.id.Cleo, [there.id.Ben])), there.id.Cy, there.id.Bex);
    setTrait(there, there.id.Bex, 4);
    arrive(here, there);
    setTrait(here, there.id.Bex, 5);
    here.act(crossEntry(there.state.list[1].id));
    bring(here, there, ben);
    expect(theList(here)).toEqual(['Ada', 'Cy', 'Bo', '(Bex)', 'Ada', 'Bex']);
    expect([characters(here), traits(here, there.id.Bex), here.notices]).toEqual([
      ['Ada', 'Bex', 'Bo', 'Cy'],
      ['sailor 5'],
      [],
    ]);
  });

  test('brings only news the next time, and can take news home', () => {
    const { here, there } = twoTables();
    const { Bex } = there.id;
    arrive(here, there);
    expect(here.refused(showBex(here, there))).toBe('nothing-new');
    setTrait(there, Bex, 4);
    there.act(crossEntry(there.state.list[1].id));
    there.list('Bex');
    arrive(here, there);
    expect([theList(here), traits(here, Bex)]).toEqual([['Ada', 'Bo', '(Bex)', 'Ada', 'Bex'], ['sailor 4']]);

    setTrait(here, Bex, 6);
    there.act(showBex(there, here, there.id));
    expect([theList(there), traits(there, Bex)]).toEqual([['Cy', '(Bex)', 'Bex'], ['sailor 6']]);
    expect([...here.notices, ...there.notices]).toEqual([]);
  });

  test('whose entry was taken back and earned again at home has it once when the whole table follows', () => {
    const { here, there, ben } = twoTables();
    const { Cy, Bex } = there.id;
    there.act(setOptions({ condition: 'accepts' }));
    fight(there, there.act(gather(there.id.Cleo, [there.id.Ben])), Cy, Bex);
    const accept = () => there.act(answer(Object.keys(there.state.conflicts)[0], Cy, Bex, 'accept'));
    const accepted = accept();
    arrive(here, there);
    there.act(undo(accepted));
    accept();
    bring(here, there, ben);
    expect(theList(here)).toEqual(['Ada', 'Cy', 'Bo', 'Bex', 'Ada', 'Bex']);
  });

  test('keeps both edits of a trait that changed at both tables', () => {
    const { here, there } = twoTables();
    arrive(here, there);
    setTrait(here, there.id.Bex, 5);
    setTrait(there, there.id.Bex, 4);
    arrive(here, there);
    expect(here.state.characters[there.id.Bex].traits).toMatchObject([
      { value: { value: 4 }, rivals: [{ value: { value: 5 } }] },
    ]);
  });

  test('can be undone, until their character has been in play', () => {
    const { here, there } = twoTables();
    const before = structuredClone(here.state);
    here.act(undo(arrive(here, there)));
    expect(here.state).toEqual(before);
    const arrived = arrive(here, there);
    fight(here, here.act(gather(here.id.Aino, [here.id.Ben])), here.id.Ada, there.id.Bex);
    expect(here.refused(undo(arrived))).toBe('depended-on');
  });
});

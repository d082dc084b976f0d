import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromBase64Url, toBase64Url } from '../../src/log/base64url.ts';
import { Undone } from '../../src/log/directives.ts';
import { toRow } from '../../src/log/event.ts';
import { Log } from '../../src/log/log.ts';
import { lastAction, undo } from '../../src/log/undo.ts';
import { editNote, writeNote } from '../../src/table/notes.ts';
import { addSeat, merge, renameSeat } from '../../src/table/seats.ts';
import { startSession } from '../../src/table/sessions.ts';
import { emptyTable } from '../../src/table/state.ts';
import { renameTable, tableKinds } from '../../src/table/table.ts';
import { twinSessions } from '../../src/table/twins.ts';
import { format } from '../../src/words/t.ts';
import { meet, seatPhones } from '../support/phones.ts';

const twoPhones = () => seatPhones({ initial: emptyTable, kinds: tableKinds }, 'none', ['Aino', 'Ben']);
const says = (text) => ({ topic: 'lore', title: '', text, removed: false });

test('a clock that is years behind puts no effect before its cause', () => {
  const [aino, ben] = twoPhones();
  ben.skew = -3e11;
  aino.act(renameTable('First'));
  meet(aino, ben);
  ben.act(renameTable('Second'));
  meet(aino, ben);
  expect(aino.state.name).toBe('Second');
  expect(new Date(aino.log.events.at(-1).wall).getUTCFullYear()).toBe(2016);
});

test('undo takes dependants in its scope along, and can be undone', () => {
  const [aino] = twoPhones();
  const note = aino.act(writeNote(says('Salt')));
  aino.act(editNote(note, says('Pepper'), [note]));
  const undone = aino.act(undo(note));
  expect([aino.state.notes, aino.notices]).toEqual([{}, []]);
  aino.act(undo(undone));
  expect(aino.state.notes[note].value.text).toBe('Pepper');
});

test('undo is refused under something else that rests on it', () => {
  const [aino] = twoPhones();
  const seat = aino.act(addSeat('Cleo'));
  aino.act(startSession(seat, []));
  expect(aino.refused(undo(seat))).toBe('depended-on');
  expect(aino.refused(undo(aino.log.events[0].id))).toBe('permanent');
});

test('undoing again goes further back through this phone’s own actions', () => {
  const [aino, ben] = twoPhones();
  for (const name of ['One', 'Two']) aino.act(renameTable(name));
  ben.act(renameSeat(ben.seat, 'Benjamin'));
  meet(aino, ben);
  const undoLast = () => aino.act(undo(lastAction(aino.log, aino.device).id));
  undoLast();
  expect(aino.state.name).toBe('One');
  undoLast();
  expect([aino.state.name, aino.state.seats[ben.seat].name]).toEqual(['The Salt Road', 'Benjamin']);
});

test('undoing anything, step by step, leaves what reading the whole log afresh gives', () => {
  const step = fc.tuple(
    fc.constantFrom('note', 'seat', 'merge', 'undo', 'undo'),
    fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
  );
  const play = (steps) => {
    const [aino] = twoPhones();
    const { log } = aino;
    const start = log.events.length;
    for (const [what, picks] of steps) {
      // Any event, even one that is undone already, as another phone might name it.
      const events = picks.flatMap((pick) => log.events[start + (pick % (log.events.length - start))]?.id ?? []);
      if (what === 'undo' && events.length > 0) aino.act(() => [Undone.create({ events })]);
      else if (what === 'note') aino.act(writeNote(says(`${picks}`)));
      else {
        const seat = aino.act(addSeat(`Seat ${log.events.length}`));
        if (what === 'merge') aino.act(merge(aino.seat, seat));
      }
      const afresh = new Log(log.table, { initial: emptyTable, kinds: tableKinds });
      afresh.add(log.events.map(toRow));
      expect([log.standing, log.state]).toEqual([afresh.standing, afresh.state]);
    }
  };
  fc.assert(fc.property(fc.array(step, { minLength: 8, maxLength: 20 }), play), { seed: 1, numRuns: 100 });
});

test('one session started on two phones can be made one', () => {
  const [aino, ben] = twoPhones();
  aino.act(startSession(aino.seat, []));
  ben.act(startSession(ben.seat, [aino.seat]));
  meet(aino, ben);
  const { earlier, later } = twinSessions(ben.state);
  ben.act(merge(later, earlier));
  expect(Object.values(ben.state.sessions)).toMatchObject([{ gm: aino.seat, present: [aino.seat, ben.seat] }]);
});

test.each(['', '  \n', '\u200b\u00a0', 'x'.repeat(201)])('the name %j is refused and changes nothing', (name) => {
  const [aino] = twoPhones();
  const size = aino.engine.replica.size;
  expect(format(aino.engine.act(addSeat(name)).reason)).toMatch(/cannot be empty|the limit is 200/);
  expect(aino.engine.replica.size).toBe(size);
});

test.each(['<b>Äänis</b>', '李小龙', 'عائشة', '🐉', '__proto__', 'cut \ud83d'])(
  '%j reads the same on every phone',
  (name) => {
    const [aino, ben] = twoPhones();
    const seat = aino.act(addSeat(name));
    meet(aino, ben);
    expect([aino, ben].map(({ state }) => state.seats[seat].name)).toEqual(Array(2).fill(name.toWellFormed()));
  },
);

test('events from a newer release are counted and passed on, and garbage is ignored', () => {
  const [aino, ben] = twoPhones();
  const before = structuredClone(ben.state);
  const [, value] = toRow(aino.log.events[0]);
  aino.engine.replica.add([
    ['AAAAAAAAAAA', value.with(0, 2)],
    ['BBBBBBBBBBA', value.with(6, 'dragon.tame')],
    ['CCCCCCCCCCA', { not: 'an event' }],
    ['constructor', value],
  ]);
  meet(aino, ben);
  expect([ben.state, ben.log.unread, ben.engine.replica.size]).toEqual([before, 2, aino.engine.replica.size]);
});

test.each([
  ['in its body', (value) => value.with(7, { ...value[7], colour: 'red' })],
  ['deep in its body', (value) => value.with(7, { ...value[7], value: { ...value[7].value, colour: 'red' } })],
  ['in its envelope', (value) => [...value.slice(0, 8), 'DDDDDDDDDDA', 'red']],
])('a known event with an unknown field %s counts as from a newer release', (_, grown) => {
  const [aino] = twoPhones();
  const note = aino.act(writeNote(says('Salt')));
  aino.act(editNote(note, says('Pepper'), [note]));
  const rows = aino.log.events.map(toRow);
  const [id, value] = rows.pop();
  const log = new Log(aino.log.table, { initial: emptyTable, kinds: tableKinds });
  log.add([...rows, [id, grown(value)]]);
  expect([log.unread, log.state.notes[note].value.text]).toEqual([1, 'Salt']);
});

test('a programming error in an event is reported with its stack, and the table opens', () => {
  const [aino] = twoPhones();
  aino.act(renameTable('Broken'));
  const kinds = tableKinds.map((kind) => (kind.type === 'table.rename' ? { ...kind, apply: () => null.name } : kind));
  const reported = [];
  const log = new Log(aino.log.table, { initial: emptyTable, kinds }, (error) => reported.push(error.stack));
  log.add(aino.log.events.map(toRow));
  expect([log.state.name, reported]).toEqual(['The Salt Road', [expect.stringMatching(/TypeError.*log\.test\.ts/s)]]);
});

test('base64url agrees with Node’s', () => {
  for (let length = 0; length < 40; length++) {
    const bytes = Uint8Array.from({ length }, (_, at) => at * 97 + length * 31);
    const text = Buffer.from(bytes).toString('base64url');
    expect([toBase64Url(bytes), fromBase64Url(text)]).toEqual([text, bytes]);
  }
  expect(['a', 'ab=c', 'äb'].map(fromBase64Url)).toEqual([null, null, null]);
});

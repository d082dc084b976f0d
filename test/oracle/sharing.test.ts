import { describe, expect, test } from 'vitest';
import { together } from '../../src/log/gate.ts';
import { undo } from '../../src/log/undo.ts';
import { DECKS } from '../../src/oracle/decks/decks.ts';
import { emptyOracle, oracleKinds } from '../../src/oracle/events.ts';
import { shelved, withRow } from '../../src/oracle/library.ts';
import { drawOnlyFrom, mixOf, setShared, sharedTables, shareTables, weigh, weightsOf } from '../../src/oracle/mix.ts';
import { numberingOf, rowFor, rowsByCard } from '../../src/oracle/numbering.ts';
import { emptyTable } from '../../src/table/state.ts';
import { tableKinds } from '../../src/table/table.ts';
import { oracleTellings } from '../../src/ui/oracle/tellings.ts';
import { meet, seatPhones } from '../support/phones.ts';
import { seededIds, seededRoll } from '../support/seeded.ts';
import { read, tableOf } from './support.ts';

const rules = { initial: () => ({ ...emptyTable(), ...emptyOracle() }), kinds: [...tableKinds, ...oracleKinds] };
const newId = seededIds(seededRoll(6));
const omens = tableOf('Omens', ['Fog', [2, 'Salt']], { id: newId() });
const twoPhones = () => seatPhones(rules, 'fantasy', ['Aino', 'Ben']);
const weights = (phone) => [...weightsOf(phone.state).values()];

describe('at a table', () => {
  test('a shared table reaches the other phone and its oracle, is told of, and can be undone', () => {
    const [aino, ben] = twoPhones();
    const action = aino.act(together(shareTables([omens]), drawOnlyFrom(omens.id)));
    meet(aino, ben);
    expect(mixOf(ben.state, []).sources).toEqual([{ table: omens, weight: 1 }]);
    const told = ben.log.events
      .slice(-6)
      .map((event) => oracleTellings.find(({ type }) => type === event.type).tell(event.body, ben.state, event));
    expect([told[0], told[1], told[5]]).toEqual([
      'Aino shared the deck “Omens”.',
      'Aino took “Hearth and Hedge” out of the oracle.',
      'Aino gave “Omens” weight 1 in the oracle.',
    ]);
    expect(ben.act(shareTables([omens]))).toBeUndefined();
    ben.act(undo(action));
    expect([weights(ben), sharedTables(ben.state)]).toEqual([[1, 1, 1, 1, 0, 0], []]);
  });

  test('the oracle is never empty, even after changes made apart', () => {
    const [aino, ben] = twoPhones();
    aino.act(drawOnlyFrom(DECKS[0].id));
    expect(aino.refused(weigh(DECKS[0].id, 0))).toBe('empty');
    ben.act(drawOnlyFrom(DECKS[1].id));
    meet(aino, ben);
    expect(weights(aino)).toEqual([1, 1, 1, 1, 0, 0]);
    aino.act(weigh(DECKS[2].id, 3));
    expect(weights(aino)).toEqual([1, 1, 3, 1, 0, 0]);
  });

  test('of two changes made apart the later shows, with a notice, and the other can be restored', () => {
    const [aino, ben] = twoPhones();
    aino.act(shareTables([omens]));
    meet(aino, ben);
    aino.act(shareTables([withRow(omens, 0, { weight: 1, text: 'Mist' })]));
    ben.act(shareTables([withRow(omens, 0, { weight: 1, text: 'Haze' })]));
    meet(aino, ben);
    expect(aino.notices).toEqual([expect.stringContaining('“Omens” was changed on two phones')]);
    expect(sharedTables(aino.state)[0].rows[0].text).toBe('Haze');
    aino.act(setShared(omens.id, aino.state.oracle.tables[omens.id].rivals[0].value));
    expect(sharedTables(aino.state)[0].rows[0].text).toBe('Mist');
  });

  test('10,000 rows can be shared, and ten times that is refused', () => {
    const [aino] = twoPhones();
    const long = (count) =>
      tableOf('Long', Array(count).fill('A ferryman who takes memories as fare'), { id: omens.id });
    expect([aino.refused(shareTables([long(10_000)])), aino.refused(shareTables([long(100_000)]))]).toEqual([
      undefined,
      'too-large',
    ]);
  });
});

describe('in the library', () => {
  test('a second import of a page stands apart from the first, or replaces it', () => {
    const { tables } = read(';main\n1,[who]\n;who\n1,nun', 'River.txt');
    const first = shelved(tables, [], false, newId);
    expect(shelved(tables, first, false, newId).map(({ collection }) => collection)).toEqual(['River 2', 'River 2']);
    expect(shelved(tables, first, true, newId)).toEqual(first);
  });

  test('a book’s numbers last through new words, but not through new odds', () => {
    const [table] = read('2d6\n2-6 A\n7-12 B').tables;
    expect(numberingOf(withRow(table, 0, { weight: 15, text: 'C' })).ranges).toEqual([
      [2, 6],
      [7, 12],
    ]);
    expect(numberingOf(withRow(table, 0, { weight: 1, text: 'C' })).ranges).toEqual([
      [1, 1],
      [2, 22],
    ]);
  });

  test('cards keep the odds of the dice, and 00 finds its row either way', () => {
    const cards = rowsByCard(numberingOf(omens));
    expect([0, 1, -1].map((row) => cards.filter((given) => given === row).length)).toEqual([17, 34, 1]);
    const [high, low] = ['01-50 A\n51-00 B', '00-49 A\n50-99 B'].map((text) => numberingOf(read(text).tables[0]));
    expect([rowFor(high, 0), rowFor(low, 0), rowFor(low, 100), rowsByCard(high)]).toEqual([1, 0, 0, null]);
  });
});

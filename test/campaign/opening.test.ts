import { describe, expect, test } from 'vitest';
import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { suggest } from '../../src/games/fantasy/conflict/dividing.ts';
import { addEntry } from '../../src/games/fantasy/list/by-hand.ts';
import {
  drawMore,
  drawOracle,
  enterDrawn,
  isShort,
  putAside,
  redrawEntry,
} from '../../src/games/fantasy/opening/drawing.ts';
import { writeSituation } from '../../src/games/fantasy/opening/opening.ts';
import { bringBack, verdictsFor } from '../../src/games/fantasy/opening/returning.ts';
import { leaveRole, makeRole, takeRole, uncast } from '../../src/games/fantasy/opening/roles.ts';
import { stepDue } from '../../src/games/fantasy/opening/steps.ts';
import { addTrait, editTrait } from '../../src/games/fantasy/traits.ts';
import { undo } from '../../src/log/undo.ts';
import { retire } from '../../src/table/character/events.ts';
import { expected, gather, moveTo } from '../../src/table/parallel.ts';
import { addSeat } from '../../src/table/seats.ts';
import { endSession, markPresent, sessionOf } from '../../src/table/sessions.ts';
import { twinSessions } from '../../src/table/twins.ts';
import { traitTeller } from '../../src/ui/fantasy/tellings/trait-history.ts';
import { exampleTable, theList, traitOf } from '../fantasy/support.ts';
import { meet } from '../support/phones.ts';
import { chronicleOf, tableOf } from './support.ts';

const rows = Array.from({ length: 30 }, (_, at) => ({ weight: 1, text: `Entry ${at}`, characters: [`figure ${at}`] }));
const deck = { id: 'deck:test', name: 'Test', rows };
const mix = { sources: [{ table: deck, weight: 1 }], tables: [deck] };
const blank = { name: 'Newt', traits: [] };

function evening(...present) {
  const table = tableOf({ Gus: ['Ogre'], Aino: ['Ada', 'Anu'], Ben: ['Bo'], Cleo: ['Cy'], Dara: ['Di'], Eli: [] });
  const session = table.act(
    gather(
      table.id.Gus,
      present.map((name) => table.id[name]),
    ),
  );
  return { table, session, id: table.id, drawn: () => table.state.openings[session].drawn.map(({ text }) => text) };
}

describe('the draw', () => {
  test('offers a character for each player and one for the GM, also after a late arrival', () => {
    const { table, session, drawn } = evening('Aino', 'Ben', 'Cleo', 'Dara', 'Eli');
    table.act(drawOracle(session, mix));
    expect(drawn()).toHaveLength(6);
    for (const name of ['Fay', 'Gil']) table.act(addSeat(name));
    expect(isShort(table.state, session)).toBe(true);
    table.act(drawMore(session, mix));
    expect(new Set(drawn()).size).toBe(8);
  });

  test('redraws one entry in its place, puts one aside, and takes a real card only once', () => {
    const { table, session, drawn } = evening('Aino');
    table.act(drawOracle(session, mix));
    const before = drawn();
    const [first, second] = table.state.openings[session].drawn;
    const again = table.act(redrawEntry(session, mix, second.id));
    expect(drawn().map((text) => before.indexOf(text))).toEqual([0, -1, 2, 3]);
    table.act(undo(again));
    table.act(putAside(session, first.id));
    expect(drawn()).toEqual(before.slice(1));
    const { id: _, ...card } = first;
    table.act(enterDrawn(session, card));
    expect(table.refused(enterDrawn(session, card))).toBe('nothing-drawn');
    expect(table.notices).toEqual([]);
  });
});

describe('returning from the List', () => {
  test('passes over the absent, the retired and second characters, and all keep their places', () => {
    const { table, session, id } = evening('Aino', 'Ben', 'Dara');
    table.list('Cy', 'Di', 'Ada', 'Anu', 'Ada', 'Ogre', 'Bo');
    table.act(retire(id.Di, true));
    expect([...verdictsFor(table.state, session).values()]).toEqual([
      'away',
      'retired',
      'returns',
      'has-one',
      'has-one',
      'returns',
      'waits',
    ]);
    table.act(bringBack(session));
    expect(theList(table)).toEqual(['Cy', 'Di', '(Ada)', 'Anu', 'Ada', '(Ogre)', 'Bo']);
    expect(uncast(table.state, session)).toEqual([id.Ben, id.Dara]);
    expect(table.refused(bringBack(session))).toBe('nobody');
    expect(chronicleOf(table)['Session 1'].at(-1)).toBe(
      'Ada (Aino) and Ogre (Gus) returned from the List, and were crossed off. Cy (Cleo) kept a place, the player being away.',
    );
  });

  test('can be overruled either way, and a character sent back gets its entry again', () => {
    const { table, session, id } = evening('Aino', 'Ben', 'Cleo');
    table.list('Ada', 'Bo', 'Cy', 'Anu');
    const [ada, bo, , anu] = table.state.list.map((entry) => entry.id);
    table.act(bringBack(session, { [bo]: false, [anu]: true }));
    expect(theList(table)).toEqual(['Ada', 'Bo', '(Cy)', '(Anu)']);
    table.act(leaveRole(session, id.Anu));
    table.act(bringBack(session));
    expect(theList(table)).toEqual(['(Ada)', 'Bo', '(Cy)', 'Anu']);
    expect(table.state.crosses[ada]).toHaveLength(1);
  });

  test('a late arrival who opens a place can return in it', () => {
    const { table, session, id } = evening('Aino', 'Ben');
    table.list('Cy', 'Ada', 'Bo');
    table.act(bringBack(session));
    table.act(markPresent(session, id.Cleo, true));
    expect(stepDue(table.state, session)).toBe('characters');
    table.act(bringBack(session));
    expect(theList(table)).toEqual(['(Cy)', '(Ada)', 'Bo']);
  });
});

test('the steps follow the table, and a character that is played cannot be taken', () => {
  const { table, session, id } = evening('Aino', 'Ben', 'Eli');
  table.list('Ada');
  const steps = [
    drawOracle(session, mix),
    bringBack(session),
    makeRole(session, id.Ben, blank, 'figure 1'),
    takeRole(session, id.Eli, id.Ogre),
  ].map((action) => {
    const step = stepDue(table.state, session);
    table.act(action);
    return step;
  });
  expect([...steps, stepDue(table.state, session)]).toEqual(['draw', 'list', 'characters', 'characters', 'situation']);
  expect(table.state.characters[id.Ogre]).toMatchObject({ seat: id.Eli });
  expect(table.refused(takeRole(session, id.Ben, id.Ada))).toBe('played');
});

describe('an opening on two phones that are apart', () => {
  test('the same return counts once, with nothing to say', () => {
    const { phones, aino, ben, kid, session } = exampleTable();
    aino.act(addEntry(kid));
    meet(...phones);
    const first = aino.act(bringBack(session));
    ben.act(bringBack(session));
    meet(...phones);
    expect([theList(ben), ben.state.openings[session].roles.length, ben.notices]).toEqual([['(Kid)'], 1, []]);
    ben.act(undo(first));
    expect(theList(ben)).toEqual(['Kid']);
  });

  test('different returns, draws and situations are all kept, each with a notice', () => {
    const { phones, aino, ben, kid, efreet, session } = exampleTable();
    for (const [phone, character] of [
      [aino, efreet],
      [ben, kid],
    ]) {
      phone.act(addEntry(character));
      phone.act(drawOracle(session, mix));
      phone.act(bringBack(session));
      phone.act(writeSituation(session, `At ${character}`, []));
    }
    meet(...phones);
    const { drawn, roles, situation } = aino.state.openings[session];
    expect([drawn.length, roles.length, situation.rivals.length]).toEqual([8, 2, 1]);
    expect(aino.notices).toEqual([
      expect.stringContaining('drawn on two phones'),
      expect.stringContaining('different characters back'),
      expect.stringContaining('situation was written on two phones'),
    ]);
    expect(ben.state).toEqual(aino.state);
  });
});

test('last time’s people and newcomers are expected, and not those who stayed away', () => {
  const { table, session, id } = evening('Aino', 'Eli');
  table.act(endSession(session));
  const fay = table.act(addSeat('Fay'));
  expect(expected(table.state)).toEqual([id.Gus, id.Aino, id.Eli, fay]);
});

test('two sessions at once share the List, and nobody is in both', () => {
  const { table, session, id } = evening('Aino', 'Ben', 'Cleo', 'Dara');
  table.list('Cy', 'Ada', 'Di');
  const second = table.act(gather(id.Dara, [id.Cleo]));
  expect(twinSessions(table.state)).toBeUndefined();
  table.act(bringBack(session));
  table.act(bringBack(second));
  expect(theList(table)).toEqual(['(Cy)', '(Ada)', 'Di']);
  table.act(moveTo(second, id.Ben));
  expect(sessionOf(table.state, id.Ben).id).toBe(second);
  expect(table.state.sessions[session].present).toEqual([id.Aino, id.Gus]);
});

test('a character’s history tells each change of trait, and what caused it', () => {
  const { aino, efreet, kid, beat } = exampleTable();
  const naive = traitOf(aino, kid, 'naive');
  const conflict = beat(aino, efreet, kid);
  const change = { trait: naive.id, name: 'wary', value: 3, removed: false };
  aino.act(suggest(conflict, efreet, kid, '', change));
  aino.act(answer(conflict, efreet, kid, 'accept'));
  const quick = aino.act(addTrait(kid, 'quick', 1));
  const raised = aino.act(editTrait(kid, quick, { name: 'quick', value: 2, removed: false }, [quick]));
  aino.act(editTrait(kid, quick, { name: 'quick', value: 2, removed: true }, [raised]));
  expect(chronicleOf(aino, traitTeller(kid))).toEqual({
    'Before play': ['Began with “street kid” 4, “naive” 3 and “The stone guides me.” 2.'],
    'Session 1': [
      '“naive” 3 became “wary” 3, after losing to Efreet.',
      'Gained “quick” 1.',
      '“quick” went from 1 to 2.',
      'Lost “quick” 2.',
    ],
  });
});

import { expect, test } from 'vitest';
import { leaveToWorld } from '../../src/games/fantasy/heirs/leaving.ts';
import { adopt, heirsTo } from '../../src/games/fantasy/heirs/offers.ts';
import { linesOf } from '../../src/games/fantasy/list/entries.ts';
import { bringBack, verdictsFor } from '../../src/games/fantasy/opening/returning.ts';
import { leaveRole, takeRole, uncast } from '../../src/games/fantasy/opening/roles.ts';
import { placesOf } from '../../src/games/fantasy/rules/crossing.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { leftToWorld } from '../../src/table/snapshot/packing.ts';
import { playerOf } from '../../src/ui/context/names.ts';
import { holderOf } from '../../src/ui/fantasy/print/holder.ts';
import { theList } from '../fantasy/support.ts';
import { meet } from '../support/phones.ts';
import { inheritance } from './inheritance.ts';

const verdicts = ({ state }, session) => [...verdictsFor(state, session).values()];

test('those left to the world are listed from the top', () => {
  const { aino, mori, grum } = inheritance();
  aino.act(leaveToWorld(grum));
  expect(leftToWorld(aino.state, fantasy).map(({ id }) => id)).toEqual([mori, grum]);
  aino.act(leaveToWorld(mori, false));
  expect(leftToWorld(aino.state, fantasy)).toHaveLength(1);
});

test('on paper, one left to the world is nobody’s', () => {
  const { aino, mori, grum } = inheritance();
  expect([mori, grum].map((id) => holderOf(aino.state, id))).toEqual(['Free to adopt', 'Dara']);
});

test('an offer fills no place, and its entries count for neither top nor bottom', () => {
  const { aino, session } = inheritance();
  expect(verdicts(aino, session)).toEqual(['offered', 'returns', 'away', 'left']);
  expect([...placesOf(linesOf(aino.state), Object.keys(aino.state.seats))]).toEqual([
    [1, 'top'],
    [2, 'bottom'],
  ]);
  aino.act(bringBack(session));
  expect(theList(aino)).toEqual(['Mori', '(Ilse)', 'Grum', 'Mori']);
});

test('adopting fills a place, crosses off the entry reached, and brings the others along', () => {
  const { cleo, session, mori, entries } = inheritance();
  cleo.act(adopt(session, cleo.seat, entries[0]));
  expect(theList(cleo)).toEqual(['(Mori)', 'Ilse', 'Grum', 'Mori']);
  expect(playerOf(cleo.state, mori)).toBe('Cleo');
  expect(verdicts(cleo, session)).toEqual(['waits', 'away', 'has-one']);
  expect(cleo.refused(adopt(session, cleo.seat, entries[2]))).toBe('has-one');

  cleo.act(leaveRole(session, mori));
  expect(verdicts(cleo, session)).toEqual(['offered', 'returns', 'away', 'left']);
  expect(playerOf(cleo.state, mori)).toBe('Dara');
});

test('someone whose character returns from above an entry cannot adopt there', () => {
  const { aino, ben, cleo, session, entries } = inheritance();
  expect(heirsTo(aino.state, session, entries[0])).toEqual([aino.seat, ben.seat, cleo.seat]);
  expect(heirsTo(aino.state, session, entries[3])).toEqual([aino.seat, cleo.seat]);
});

test('an absent player’s entry is crossed off only when someone takes the character', () => {
  const { cleo, session, grum, entries } = inheritance();
  expect(cleo.refused(bringBack(session, { [entries[1]]: false, [entries[2]]: true }))).toBe('nobody');
  cleo.act(adopt(session, cleo.seat, entries[2]));
  expect(theList(cleo)).toEqual(['Mori', 'Ilse', '(Grum)', 'Mori']);
  expect(playerOf(cleo.state, grum)).toBe('Cleo');
});

test.each(['the List', 'the draw'])('of two who adopt apart, the later by way of %s, the first has it', (way) => {
  const { ben, cleo, session, mori, entries } = inheritance();
  cleo.act(adopt(session, cleo.seat, entries[0]));
  ben.act(way === 'the List' ? adopt(session, ben.seat, entries[0]) : takeRole(session, ben.seat, mori));
  meet(ben, cleo);
  expect(ben.state).toEqual(cleo.state);
  expect(theList(ben)).toEqual(['(Mori)', 'Ilse', 'Grum', 'Mori']);
  expect(ben.notices).toEqual([expect.stringMatching(/^Ben adopted Mori on one phone, but Cleo/)]);
  expect(uncast(ben.state, session)).toEqual([ben.seat]);
});

test('leaving that arrives late takes nothing from an heir', () => {
  const { aino, cleo, session, grum, entries } = inheritance();
  cleo.act(adopt(session, cleo.seat, entries[2]));
  aino.act(leaveToWorld(grum));
  meet(aino, cleo);
  expect(aino.state.characters[grum]).toMatchObject({ seat: cleo.seat, left: false });
});

// Whatever the order of taps and undos. The rules are written out again here, apart from those that undo asks.

import { expect, test } from 'vitest';
import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { enterDie } from '../../src/games/fantasy/conflict/dice.ts';
import { suggest } from '../../src/games/fantasy/conflict/dividing.ts';
import { joinConflict } from '../../src/games/fantasy/conflict/members.ts';
import { addOpponent, claim } from '../../src/games/fantasy/conflict/offers.ts';
import { shareOf, sideOf } from '../../src/games/fantasy/conflict/state.ts';
import { dueOf, poolsOf, sidesWithNothing } from '../../src/games/fantasy/conflict/tally.ts';
import { adjustHarm, harmOf, isOut } from '../../src/games/fantasy/harm.ts';
import { leaveToWorld } from '../../src/games/fantasy/heirs/leaving.ts';
import { adopt } from '../../src/games/fantasy/heirs/offers.ts';
import { typeInList } from '../../src/games/fantasy/list/paper.ts';
import { bringBack, verdictsFor } from '../../src/games/fantasy/opening/returning.ts';
import { compare, verdictOf } from '../../src/games/fantasy/rules/pools.ts';
import { addTrait } from '../../src/games/fantasy/traits.ts';
import { lastAction, takesMore, undo } from '../../src/log/undo.ts';
import { traitsOf } from '../../src/table/character/record.ts';
import { gather } from '../../src/table/parallel.ts';
import { playerOf } from '../../src/ui/context/names.ts';
import { tableOf } from '../campaign/support.ts';
import { faultsIn, playCarelessly, seeds, shuffled } from '../support/careless.ts';
import { meet } from '../support/phones.ts';
import { seededRoll } from '../support/seeded.ts';
import { randomMove } from './moves.ts';
import { close, exampleTable, remaining, reopen, roll, theList, wish } from './support.ts';

const RULES = {
  'conflict.claim'({ conflict: id, character, side, source, overruled }, state) {
    if (source.from !== 'trait') return false;
    const conflict = state.conflicts[id];
    const held = traitsOf(state.characters[source.owner]).find((trait) => trait.id === source.trait);
    if (held?.value.value !== source.value) return 'not on the sheet';
    if (overruled) return false;
    if (source.value <= harmOf(state, conflict.session, character)) return 'too hurt';
    if (sidesWithNothing(conflict).includes(side)) return 'nothing applies';
    return source.owner !== character && [undefined, side].includes(sideOf(conflict, source.owner)) && 'no opponent';
  },
  'conflict.dice': ({ conflict: id, claim, at }, { conflicts: { [id]: conflict } }) =>
    at >=
      dueOf(
        conflict,
        conflict.claims.find((held) => held.id === claim),
      ) && 'out of sight',
  'conflict.close': ({ conflict: id, scores, byHand }, { conflicts: { [id]: conflict } }) =>
    (scores.some(({ character, side }) => sideOf(conflict, character) !== side) && 'not on that side') ||
    (!byHand && verdictOf(scores) !== verdictOf(compare(poolsOf(conflict))) && 'not what the dice say'),
  'conflict.answer'({ conflict, by, target, successes, change }, { conflicts }) {
    const share = shareOf(conflicts[conflict].outcome, by, target);
    return (share?.successes !== successes && 'not spent') || (change && !share.suggestion && 'not suggested');
  },
};

test('after any undos, redos and corrections, every step that stands was allowed in its turn', () => {
  for (const seed of seeds(6)) {
    const [{ aino }, die] = [exampleTable(seed), seededRoll(seed + 1)];
    playCarelessly(aino, die, 300, () => randomMove(aino.state, aino.seat, die));
    expect(faultsIn(aino.log, RULES), `seed ${seed}`).toEqual([]);
  }
});

/** Aino, Ben and Cleo each want one of those whom Dara left, in this order, and then the List brings the rest back. */
function opened(list, order, others = ['Gus', 'Ida']) {
  const table = tableOf({
    Aino: [],
    Ben: [],
    Cleo: [],
    Gus: ['Zorvath'],
    Ida: ['Ilse'],
    Jo: [],
    Dara: ['Kisfal', 'Faro', 'Mori'],
  });
  const { id } = table;
  const wanted = { Aino: 'Kisfal', Ben: 'Faro', Cleo: 'Mori' };
  table.list(...list);
  for (const name of Object.values(wanted)) table.act(leaveToWorld(id[name]));
  const session = table.act(
    gather(
      id.Aino,
      ['Ben', 'Cleo', ...others].map((name) => id[name]),
    ),
  );
  for (const heir of order) {
    const at = list.indexOf(wanted[heir]);
    if (verdictsFor(table.state, session).get(at) === 'offered')
      table.act(adopt(session, id[heir], table.state.list[at].id));
  }
  table.refused(bringBack(session));
  return theList(table).map((entry, at) => `${entry} ${playerOf(table.state, id[list[at]])}`);
}

test('adopting higher on the List takes the place of whoever would not have been reached', () => {
  expect(opened(['Kisfal', 'Zorvath', 'Faro'], ['Ben', 'Aino'])).toEqual([
    '(Kisfal) Aino',
    '(Zorvath) Gus',
    'Faro Dara',
  ]);
});

test('the same adoptions give the same cast in any order', () => {
  for (const seed of seeds(30)) {
    const die = seededRoll(seed);
    const list = shuffled(['Kisfal', 'Faro', 'Mori', 'Zorvath', 'Ilse'], die);
    const others = ['Gus', 'Ida', 'Jo'].slice(0, die(3));
    const order = shuffled(['Aino', 'Ben', 'Cleo'], die);
    expect(opened(list, order, others), `seed ${seed}`).toEqual(opened(list, order.toReversed(), others));
  }
});

test('an acceptance stays while a later conflict has the dice of the trait that it gave', () => {
  const { aino, efreet, kid, open, beat } = exampleTable();
  const first = beat(aino, efreet, kid);
  aino.act(suggest(first, efreet, kid, 'Swear', { trait: null, name: 'sworn', value: 2, removed: false }));
  const accepted = aino.act(answer(first, efreet, kid, 'accept'));
  const second = open(aino, kid, efreet);
  roll(aino, second, kid, wish(aino, kid, 'sworn'), [6, 6]);
  close(aino, second);
  expect([aino.refused(undo(accepted)), aino.refused(reopen(first))]).toEqual(['depended-on', 'depended-on']);
  for (const step of [second, accepted]) aino.act(undo(step));
  expect(traitsOf(aino.state.characters[kid])).toHaveLength(3);
});

test('undoing “Nothing applies” takes the dice of the doubling along, so that the next Undo takes one in sight', () => {
  const { aino, ben, efreet, kid, open } = exampleTable();
  const conflict = open(aino, efreet, kid);
  const claimed = roll(aino, conflict, efreet, wish(aino, efreet, 'entrapped'), [1, 2, 3]);
  meet(aino, ben);
  const nothing = ben.act(claim(conflict, kid, { from: 'nothing' }));
  meet(aino, ben);
  for (const face of [4, 5, 6]) aino.act(enterDie(conflict, claimed, face));
  meet(aino, ben);
  expect(takesMore(ben.log, nothing)).toBe(true);
  ben.act(undo(nothing));
  meet(aino, ben);
  aino.act(undo(lastAction(aino.log, aino.device, conflict).id));
  expect(remaining(aino, conflict).Efreet).toEqual([2, 1]);
});

test('no nameless ally brings dice to a side for which nothing applies', () => {
  const { aino, efreet, kid, open } = exampleTable();
  const conflict = open(aino, efreet, kid);
  aino.act(claim(conflict, kid, { from: 'nothing' }));
  expect([1, 0].map((side) => aino.refused(addOpponent(conflict, side, 5)))).toEqual(['has-nothing', undefined]);
});

test('nobody changes sides under a claim of their flaw', () => {
  const { aino, efreet, kid, spirit, open } = exampleTable();
  const conflict = open(aino, efreet, [kid, spirit]);
  aino.act(claim(conflict, efreet, wish(aino, kid, 'naive')));
  expect([kid, spirit].map((id) => aino.refused(joinConflict(conflict, id, 0)))).toEqual(['exploited', undefined]);
});

test('harm puts a character from a paper List out only once it has traits to compare', () => {
  const { aino, session } = exampleTable();
  aino.act(typeInList('Kisfal (Ben)'));
  const [{ character }] = aino.state.list;
  aino.act(adjustHarm(session, character, 1));
  expect(isOut(aino.state, session, character)).toBe(false);
  aino.act(addTrait(character, 'frail', 1));
  expect(isOut(aino.state, session, character)).toBe(true);
});

// Whatever the order of taps and undos. The rules are written out again here, apart from those that undo asks.

import { expect, test } from 'vitest';
import { announce, appraiseAll, callRaise } from '../../src/games/d0/announce.ts';
import { findAuction } from '../../src/games/d0/auctions.ts';
import { makeMove } from '../../src/games/d0/bids.ts';
import { endFrames, rest } from '../../src/games/d0/frames.ts';
import { MODELS } from '../../src/games/d0/models.ts';
import { bidDoublings } from '../../src/games/d0/offer.ts';
import { chooseModel, columnOf, removeColumn, setColumn } from '../../src/games/d0/options.ts';
import { readPlay } from '../../src/games/d0/playtest/played.ts';
import { buyTrait } from '../../src/games/d0/points.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { readBids, sealAuction, sendSealed } from '../../src/games/d0/sealed.ts';
import { traitOf } from '../../src/games/d0/sheet.ts';
import { editTrait } from '../../src/games/d0/traits.ts';
import { takesMore, undo } from '../../src/log/undo.ts';
import { versionsOf } from '../../src/log/versions.ts';
import { startSession } from '../../src/table/sessions.ts';
import { traitsLine } from '../../src/ui/context/names.ts';
import { finished } from '../playtest/support.ts';
import { faultsIn, playCarelessly, seeds, shuffled } from '../support/careless.ts';
import { meet } from '../support/phones.ts';
import { seededRoll } from '../support/seeded.ts';
import { randomD0Action } from './random-play.ts';
import { bid, example, sheet, spend, spent, trait } from './support.ts';

const whyNotBid = ({ characters }, character, id) => {
  const held = traitOf(characters[character], id);
  return (!held && 'no such trait') || (held.spent && 'spent') || (held.lost && 'sacrificed');
};
const whyNotPaid = ({ characters }, character, cost) => cost > Math.max(0, characters[character].points) && 'too dear';

const RULES = {
  'bid.move': ({ character, move }, state) => move.do === 'bid' && whyNotBid(state, character, move.trait),
  'auction.announce': ({ bids }, state) =>
    bids
      .flatMap(({ character, traits }) =>
        traits.map((one) => one.struck === null && whyNotBid(state, character, one.trait)),
      )
      .find(Boolean),
  'frame.end': ({ clock, from }, { clocks }) => from > (clocks[clock]?.frame ?? 1) && 'a frame is skipped',
  'refresh.buy': ({ character, cost }, state) => whyNotPaid(state, character, cost),
  'refresh.stake': ({ character, stakes }, state) => whyNotPaid(state, character, stakes[0].bid),
  'refresh.roll': ({ character, rolls }, { characters }) =>
    rolls.some(({ trait, to }) => !(to <= traitOf(characters[character], trait).spent?.earned)) && 'not owed',
};

test.each(MODELS)('%s: after any undos and redos, every step that stands was allowed in its turn', (model) => {
  for (const seed of seeds(2)) {
    const [{ st }, roll] = [example(model, seed), seededRoll(seed + 10 * MODELS.indexOf(model))];
    playCarelessly(st, roll, 300, () => randomD0Action(st.state, roll));
    expect(faultsIn(st.log, RULES), `seed ${seed}`).toEqual([]);
  }
});

test('the same changes of options give the same table in any order, a mis-tapped model among them', () => {
  const after = (seed, order) => {
    const [{ st, gunman }, roll] = [example('exact'), seededRoll(seed)];
    spend(st, gunman, 'Trickshot', 'Professional Soldier', 'Grudge');
    st.act(endFrames(roll(3)));
    const removed = shuffled(st.state.columns, roll).slice(0, roll(2));
    const changes = [
      ...removed.map(({ id }) => [removeColumn(id)]),
      [setColumn({ name: 'Fate', rate: 20, numbers: {} })],
      [endFrames()],
      [chooseModel(MODELS[roll(2) - 1]), chooseModel('exact')],
    ];
    for (const change of shuffled(changes, seededRoll(order)).flat()) st.act(change);
    return sheet(st, gunman).traits.map(({ value, spent }) => [columnOf(st.state, value.column).name, spent?.waited]);
  };
  for (const seed of seeds(15)) {
    const traits = after(seed, seed + 100);
    expect(traits, `seed ${seed}`).toEqual(after(seed, seed + 200));
    expect(traits.flat(), `seed ${seed}`).not.toContain('Fate');
  }
});

test.each([
  ['a frame', endFrames],
  ['a rest', rest],
])('%s is not undone under a bid of a trait that it returned', (_, bringBack) => {
  const { st, gunman } = example();
  spend(st, gunman, 'Trickshot');
  st.act(endFrames());
  const returned = st.act(bringBack());
  const auction = bid(st, null, gunman, 'Trickshot');
  expect(st.refused(undo(returned))).toBe('depended-on');
  for (const step of [auction, returned]) st.act(undo(step));
  expect([spent(st, gunman), st.notices]).toEqual([['Trickshot'], []]);
});

test('a trait that is spent again under a bid made apart counts for nothing, and holds no other undo back', () => {
  const { st, aino, gunman, gymnast } = example();
  spend(st, gunman, 'Trickshot');
  const [rested, ended] = [st.act(rest()), st.act(endFrames())];
  meet(st, aino);
  st.act(undo(rested));
  const auction = bid(aino, bid(aino, null, gunman, 'Trickshot'), gymnast, 'Fast Reflexes');
  meet(st, aino);
  expect(st.refused(undo(ended))).toBeUndefined();
  st.act(announce(auction));
  expect([findAuction(st.state, auction).outcome.winner, st.notices]).toEqual([gymnast, []]);
});

test('undoing a frame takes only the purchases that its points paid for', () => {
  const { st, gunman } = example('exact');
  spend(st, gunman, 'Trickshot', 'Steady Hand', 'Professional Soldier');
  st.act(endFrames());
  const ended = st.act(endFrames());
  const buy = (name) => st.act(buyTrait(gunman, trait(st, gunman, name).id));
  buy('Trickshot');
  expect(takesMore(st.log, ended)).toBe(false);
  for (const name of ['Professional Soldier', 'Steady Hand']) buy(name);
  expect(takesMore(st.log, ended)).toBe(true);
  st.act(undo(ended));
  expect([spent(st, gunman), sheet(st, gunman).points, st.notices]).toEqual([['Professional Soldier'], 0, []]);
});

const narrow = (phone, character, name) => {
  const held = trait(phone, character, name);
  const attributes = [...held.value.attributes, { says: null, text: 'more' }];
  return phone.act(editTrait(character, held.id, { ...held.value, attributes }, versionsOf(held)));
};

test('an edit changes no bid that was read or tied, and is not undone under a result that it won', () => {
  const { st, aino, gunman, gymnast } = example();
  const values = (auction, reading) => appraiseAll(st.state, findAuction(st.state, auction), reading).map(bidDoublings);
  const sealed = st.act(sealAuction(null, 'key'));
  st.act(sendSealed(sealed, gunman, 'envelope'));
  meet(st, aino);
  narrow(aino, gunman, 'Grudge');
  st.act(readBids(sealed));
  narrow(aino, gunman, 'Grudge');
  meet(st, aino);
  const traits = [{ trait: trait(st, gunman, 'Grudge').id, struck: null }];
  expect(values(sealed, { offers: { [gunman]: { traits, sacrifices: [] } } })).toEqual([1]);

  const tied = bid(st, bid(st, null, gunman, 'Steady Hand'), gymnast, 'Fast Reflexes');
  st.act(callRaise(tied));
  narrow(st, gunman, 'Steady Hand');
  expect(values(tied)).toEqual([1, 1]);

  const edit = narrow(st, gunman, 'Trickshot');
  spend(st, gunman, 'Trickshot');
  expect(st.refused(undo(edit))).toBe('depended-on');
});

test('the reading says the same whatever is in the envelopes, and names no trait', () => {
  const [one, other] = ['one', 'other'].map((envelope) => {
    const { st, gunman } = example();
    const sealed = st.act(sealAuction(null, 'key'));
    st.act(sendSealed(sealed, gunman, envelope));
    st.act(readBids(sealed));
    expect(JSON.stringify(st.log.events.at(-1))).not.toContain(`${gunman}:`);
    return st.log.events.at(-1).body;
  });
  expect([one, one.worths[0].traits.length]).toEqual([other, 4]);
});

test('a sacrificed trait is not listed among those held', () => {
  const { st, gunman } = example();
  const auction = st.act(
    makeMove(null, gunman, { do: 'offer', text: 'Grudge', trait: trait(st, gunman, 'Grudge').id }),
  );
  st.act(makeMove(auction, gunman, { do: 'price', text: 'Grudge', doublings: 1 }));
  st.act(announce(auction));
  expect(traitsLine(d0, sheet(st, gunman))).toBe('Trickshot, Steady Hand, Professional Soldier');
});

test('the report counts a session’s frames only for those who bid in it', () => {
  const { phones, st, gunman, gymnast } = example();
  spend(st, gunman, 'Trickshot');
  const session = st.act(
    startSession(
      st.seat,
      phones.map(({ seat }) => seat),
    ),
  );
  spend(st, gymnast, 'Acrobat');
  st.act(endFrames());
  expect([...finished(readPlay(st.log)).tallies.values()]).toMatchObject([{ turns: 0 }, { session, turns: 1 }]);
});

import { expect, test } from 'vitest';
import { announce, callRaise } from '../../src/games/d0/announce.ts';
import { findAuction, twinAuctions } from '../../src/games/d0/auctions.ts';
import { makeMove } from '../../src/games/d0/bids.ts';
import { frameOf } from '../../src/games/d0/clock.ts';
import { endFrames } from '../../src/games/d0/frames.ts';
import { buyTrait } from '../../src/games/d0/points.ts';
import { rollOwed } from '../../src/games/d0/rolls.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { stepsOfPlay } from '../../src/games/d0/steps.ts';
import { isRefusal } from '../../src/log/gate.ts';
import { redo } from '../../src/log/history.ts';
import { lastAction, takesMore, undo } from '../../src/log/undo.ts';
import { merge } from '../../src/table/seats.ts';
import { meet, seatPhones } from '../support/phones.ts';
import { seededRoll } from '../support/seeded.ts';
import { randomD0Action } from './random-play.ts';
import { bid, example, rolling, sheet, spend, spent, trait } from './support.ts';

const lastStep = ({ log, state, device }) => lastAction(log, device, stepsOfPlay(state, log.table, log.table));
const bidders = (phone, auction) => findAuction(phone.state, auction)?.bids.map(({ character }) => character);

test('undoing an auction’s first tap leaves the auction to the others, and takes it along if there are none', () => {
  const { phones, st, aino, ben, gunman, gymnast } = example();
  aino.act(undo(bid(aino, null, gunman, 'Trickshot')));
  expect(aino.state.auctions).toEqual([]);

  const auction = bid(aino, null, gunman, 'Trickshot');
  meet(...phones);
  bid(ben, auction, gymnast, 'Acrobat');
  meet(...phones);
  expect(takesMore(aino.log, lastStep(aino).id)).toBe(false);
  aino.act(undo(lastStep(aino).id));
  meet(...phones);
  expect([bidders(st, auction), st.notices, lastStep(aino)]).toEqual([[gymnast], [], undefined]);
});

test.each([0, 1])('so does undoing first tap %i of two that were made together', (which) => {
  const { aino, ben, gunman, gymnast } = example();
  const taps = [bid(aino, null, gunman, 'Trickshot'), bid(ben, null, gymnast, 'Acrobat')];
  meet(aino, ben);
  const { later, earlier } = twinAuctions(aino.state);
  aino.act(merge(later, earlier));
  aino.act(undo(taps[which]));
  expect([bidders(aino, earlier), aino.notices]).toEqual([[[gymnast, gunman][which]], []]);
});

test('undoing the tap does not undo the ST’s strike', () => {
  const { st, gunman } = example();
  const auction = bid(st, null, gunman, 'Trickshot');
  st.act(makeMove(auction, gunman, { do: 'strike', trait: trait(st, gunman, 'Trickshot').id, attribute: '' }));
  st.act(undo(auction));
  bid(st, auction, gunman, 'Trickshot');
  expect(findAuction(st.state, auction).bids[0].traits[0].struck).toBe('');
});

test.each([
  ['a tie', callRaise],
  ['the announcement', announce],
])('after %s, Play offers a bidder no undo, and the history shows what would go', (name, weigh) => {
  const { phones, st, aino, gunman, gymnast } = example();
  const auction = bid(aino, null, gunman, 'Trickshot');
  meet(...phones);
  bid(st, auction, gymnast, name === 'a tie' ? 'Acrobat' : 'Fast Reflexes');
  const weighed = st.act(weigh(auction));
  meet(...phones);
  expect([lastStep(aino), lastStep(st).id, takesMore(aino.log, auction)]).toEqual([undefined, weighed, true]);
  aino.act(undo(auction));
  expect([bidders(aino, auction), spent(aino, gunman), aino.notices]).toEqual([[gymnast], [], []]);
});

test.each([
  ['approximate', (gunman) => rolling(rollOwed(gunman), 1)],
  ['exact', buyTrait],
])('%s: undoing a frame takes along what it returned, and the frames after it', (model, refresh) => {
  const { st, gunman } = example(model);
  spend(st, gunman, 'Trickshot');
  const before = structuredClone(st.state);
  const ended = st.act(endFrames());
  st.act(refresh(gunman, trait(st, gunman, 'Trickshot').id));
  st.act(endFrames());
  expect([spent(st, gunman), takesMore(st.log, ended)]).toEqual([[], true]);
  st.act(undo(ended));
  expect([frameOf(st.state, st.log.table), sheet(st, gunman).points, st.state]).toEqual([1, 0, before]);
});

test('a frame is not undone while a trait that it returned has been spent again', () => {
  const { st, gunman } = example();
  spend(st, gunman, 'Trickshot');
  const ended = st.act(endFrames(2));
  spend(st, gunman, 'Trickshot');
  expect(st.refused(undo(ended))).toBe('depended-on');
});

const seeds = Array.from({ length: 8 }, (_, at) => at + 1);

test.each(seeds)('on one phone, an action and its undo give the table back (seed %i)', (seed) => {
  const roll = seededRoll(seed);
  const [phone] = seatPhones(d0, 'd0', ['Sam'], seed);
  let undone = 0;
  for (let step = 0; step < 150; step++) {
    const before = JSON.stringify(phone.state);
    const events = phone.engine.act(randomD0Action(phone.state, roll));
    if (isRefusal(events) || !events[0] || phone.log.kinds.get(events[0].type).permanent) continue;
    const after = JSON.stringify(phone.state);
    const taken = phone.act(undo(events[0].id));
    expect(JSON.stringify(phone.state), `undoing ${events[0].type}`).toBe(before);
    phone.act(undo(taken));
    expect(JSON.stringify(phone.state), `redoing ${events[0].type}`).toBe(after);
    undone++;
  }
  expect(undone).toBeGreaterThan(50);
});

test.each(seeds)('on one phone, no notice blames another, whatever is undone, redone or merged (seed %i)', (seed) => {
  const roll = seededRoll(seed);
  const any = (list) => list[roll(list.length) - 1];
  const [phone] = seatPhones(d0, 'd0', ['Sam'], seed);
  for (let step = 0; step < 300; step++) {
    const { id } = any(phone.log.events.slice(-15));
    const slip = any([undo(id), undo(id), redo(id)]);
    phone.refused(roll(6) === 1 ? slip : randomD0Action(phone.state, roll));
    const blaming = phone.notices.filter((text) => /phone|arrived|could not/.test(text));
    expect(blaming, `step ${step}, after ${phone.log.events.at(-1).type}`).toEqual([]);
  }
});

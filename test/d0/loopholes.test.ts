import { expect, test } from 'vitest';
import { announce, appraiseAll, callRaise } from '../../src/games/d0/announce.ts';
import { findAuction, openAuctions } from '../../src/games/d0/auctions.ts';
import { leaveAuction, makeMove } from '../../src/games/d0/bids.ts';
import { endFrames, rest, returnTrait } from '../../src/games/d0/frames.ts';
import { bidDoublings } from '../../src/games/d0/offer.ts';
import { chooseModel } from '../../src/games/d0/options.ts';
import { openStakes, rollCosts, stakePoints } from '../../src/games/d0/stakes.ts';
import { returnText } from '../../src/ui/d0/phrases.ts';
import { bid, example, sheet, spend, spent, trait } from './support.ts';

const values = (phone, auction) =>
  appraiseAll(phone.state, findAuction(phone.state, auction)).map((each) => 2 ** bidDoublings(each));

test.each([
  ['tapped off', (auction, gunman, trait) => makeMove(auction, gunman, { do: 'hold', trait })],
  ['taken out by leaving', (auction, gunman) => leaveAuction(auction, gunman)],
])('a struck trait that is %s and bid again is still struck, until the ST allows it', (_, takeBack) => {
  const { st, gunman } = example();
  const soldier = trait(st, gunman, 'Professional Soldier').id;
  const auction = bid(st, null, gunman, 'Professional Soldier');
  st.act(makeMove(auction, gunman, { do: 'strike', trait: soldier, attribute: '' }));
  st.act(takeBack(auction, gunman, soldier));
  expect(openAuctions(st.state, st.log.table, st.log.table)).toHaveLength(1);
  bid(st, auction, gunman, 'Trickshot', 'Professional Soldier');
  expect(values(st, auction)).toEqual([8]);
  st.act(makeMove(auction, gunman, { do: 'allow', trait: soldier }));
  expect(values(st, auction)).toEqual([64]);
});

test('nobody leaves after a tie', () => {
  const { st, gunman, gymnast } = example();
  const auction = bid(st, null, gunman, 'Trickshot');
  bid(st, auction, gymnast, 'Acrobat');
  st.act(callRaise(auction));
  expect(st.refused(leaveAuction(auction, gymnast))).toBe('bound');
  st.act(announce(auction, gunman));
  expect(spent(st, gymnast)).toEqual(['Acrobat']);
});

test('a trait is sacrificed once, whatever the words or the auction, unless it was refused', () => {
  const { st, gymnast } = example();
  const offer = (auction, text) =>
    makeMove(auction, gymnast, { do: 'offer', text, trait: trait(st, gymnast, 'Acrobat').id });
  const auction = st.act(offer(null, 'My knee'));
  expect([st.refused(offer(auction, 'My ankle')), st.refused(offer(null, 'My knee'))]).toEqual(['offered', 'offered']);
  st.act(makeMove(auction, gymnast, { do: 'price', text: 'My knee', doublings: 0 }));
  expect(st.refused(offer(auction, 'Both knees'))).toBeUndefined();
});

test('a change of model returns nothing, and a timer that ran out under another does so as the frame ends', () => {
  const { st, gunman } = example();
  spend(st, gunman, 'Trickshot', 'Professional Soldier');
  st.act(chooseModel('exact'));
  st.act(endFrames(2));
  const before = st.state;
  for (const model of ['direct', 'exact']) st.act(chooseModel(model));
  expect(st.state).toEqual(before);
  st.act(chooseModel('direct'));
  expect(returnText(st.state, trait(st, gunman, 'Trickshot'))).toBe('back next frame');
  st.act(endFrames());
  expect(spent(st, gunman)).toEqual([]);
});

test.each([
  ['a rest', rest],
  ['the ST’s word', returnTrait],
])('no cost die is owed for a trait that came back by %s', (_, bringBack) => {
  const { st, gunman } = example('blind');
  const { id } = trait(st, gunman, 'Trickshot');
  spend(st, gunman, 'Trickshot');
  st.act(endFrames());
  st.act(stakePoints(gunman, { [id]: 2 }));
  st.act(bringBack(gunman, id));
  spend(st, gunman, 'Trickshot');
  expect([openStakes(sheet(st, gunman)), st.refused(rollCosts(gunman))]).toEqual([[], 'not-owed']);
  st.act(endFrames());
  expect(st.refused(stakePoints(gunman, { [id]: 1 }))).toBeUndefined();
});

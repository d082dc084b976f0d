import { expect, test } from 'vitest';
import { announce, callRaise } from '../../src/games/d0/announce.ts';
import { callOff, findAuction, openAuctions } from '../../src/games/d0/auctions.ts';
import { declare, makeMove } from '../../src/games/d0/bids.ts';
import { mendMark, recordConsequence } from '../../src/games/d0/marks.ts';
import { undo } from '../../src/log/undo.ts';
import { endSession, startSession } from '../../src/table/sessions.ts';
import { outcomeText } from '../../src/ui/d0/phrases.ts';
import { bid, example, make, sheet, spend, spent, trait } from './support.ts';

const result = (phone, auction) => outcomeText(phone.state, findAuction(phone.state, auction).outcome);
const shown = ({ state, log }, clock = log.table) => openAuctions(state, clock, log.table).map(({ id }) => id);

test('the gunman beats the gymnast; what was struck out is not spent; undo takes the wound along', () => {
  const { st, gunman, gymnast } = example();
  const auction = bid(st, null, gunman, 'Trickshot', 'Steady Hand', 'Professional Soldier');
  bid(st, auction, gymnast, 'Fast Reflexes', 'Fit as a Fiddle');
  const soldier = trait(st, gunman, 'Professional Soldier').id;
  st.act(makeMove(auction, gunman, { do: 'strike', trait: soldier, attribute: '800 hours on the rifle range' }));
  expect(spent(st, gunman)).toEqual([]);
  const announced = st.act(announce(auction));
  st.act(recordConsequence(gymnast, 'Wounded', auction));

  expect(result(st, auction)).toBe('Gunman wins, 16 against 8.');
  expect(spent(st, gunman)).toEqual(['Trickshot', 'Steady Hand']);
  expect(spent(st, gymnast)).toEqual(['Fast Reflexes', 'Fit as a Fiddle']);
  expect(sheet(st, gymnast).marks).toMatchObject([{ kind: 'consequence', text: 'Wounded' }]);
  expect(st.refused(makeMove(null, gunman, { do: 'bid', trait: trait(st, gunman, 'Trickshot').id }))).toBe('spent');

  st.act(undo(announced));
  expect([spent(st, gunman), sheet(st, gymnast).marks, shown(st)]).toEqual([[], [], [auction]]);
});

test('18 traits of three attributes come to exactly 2^72 against an empty bid', () => {
  const { st, gymnast } = example();
  const names = Array.from({ length: 18 }, (_, at) => `Might ${at}`);
  const titan = make(st, 'Titan', null, names.map((name) => `${name} +++`).join('\n'));
  const auction = bid(st, null, titan, ...names);
  st.act(declare(auction, gymnast));
  st.act(announce(auction));
  expect(result(st, auction)).toBe('Titan wins, 4,722,366,482,869,645,213,696 against 0.');
});

test('a sacrifice waits for its price, is paid by a loser too, and is not paid if refused', () => {
  const { st, gunman, gymnast } = example();
  const auction = bid(st, null, gunman, 'Trickshot', 'Steady Hand');
  const acrobat = trait(st, gymnast, 'Acrobat').id;
  st.act(makeMove(auction, gymnast, { do: 'offer', text: 'My knee', trait: acrobat }));
  st.act(makeMove(auction, gymnast, { do: 'offer', text: 'My hat', trait: null }));
  expect(st.refused(announce(auction))).toBe('unpriced');
  st.act(makeMove(auction, gymnast, { do: 'price', text: 'My knee', doublings: 3 }));
  st.act(makeMove(auction, gymnast, { do: 'price', text: 'My hat', doublings: 0 }));
  st.act(announce(auction));

  expect(result(st, auction)).toContain('16 against 8');
  expect(sheet(st, gymnast).marks).toMatchObject([{ kind: 'sacrifice', text: 'My knee' }]);
  const again = makeMove(null, gymnast, { do: 'bid', trait: acrobat });
  expect(st.refused(again)).toBe('lost');
  st.act(mendMark(gymnast, sheet(st, gymnast).marks[0].id, true));
  expect(st.refused(again)).toBeUndefined();
});

test('on a tie the ST picks among the tied, or only they may raise, and only by adding', () => {
  const { st, gunman, gymnast } = example();
  const thug = make(st, 'Thug', null, 'Big, Mean');
  const auction = bid(st, null, gunman, 'Trickshot');
  bid(st, auction, gymnast, 'Acrobat');
  bid(st, auction, thug, 'Big');
  expect([st.refused(announce(auction)), st.refused(announce(auction, thug))]).toEqual(['tie', 'tie']);
  const picked = st.act(announce(auction, gymnast));
  expect(result(st, auction)).toBe('Gymnast wins a tie at 8, by the ST’s choice.');

  st.act(undo(picked));
  st.act(callRaise(auction));
  expect(st.refused(makeMove(auction, thug, { do: 'bid', trait: trait(st, thug, 'Mean').id }))).toBe('not-tied');
  expect(st.refused(makeMove(auction, gunman, { do: 'hold', trait: trait(st, gunman, 'Trickshot').id }))).toBe('bound');
  bid(st, auction, gunman, 'Steady Hand');
  expect(st.refused(callRaise(auction))).toBe('no-tie');
  st.act(announce(auction));
  expect([result(st, auction), spent(st, thug)]).toEqual(['Gunman wins, 16 against 8.', ['Big']]);
});

test('a stray tap that is taken back leaves no auction in sight, and calling one off spends nothing', () => {
  const { st, gunman } = example();
  const stray = bid(st, null, gunman, 'Trickshot');
  st.act(makeMove(stray, gunman, { do: 'hold', trait: trait(st, gunman, 'Trickshot').id }));
  expect(shown(st)).toEqual([]);

  const auction = bid(st, null, gunman, 'Trickshot');
  expect(st.refused(makeMove(null, gunman, { do: 'bid', trait: trait(st, gunman, 'Trickshot').id }))).toBe('elsewhere');
  st.act(callOff(auction));
  expect([spent(st, gunman), shown(st), st.refused(announce(auction))]).toEqual([[], [], 'over']);
});

test('an auction goes on into a session that starts, and lapses with one that ends', () => {
  const { st, gunman } = example();
  const early = bid(st, null, gunman, 'Trickshot');
  const session = st.act(startSession(st.seat, Object.keys(st.state.seats)));
  expect(shown(st, session)).toEqual([early]);
  st.act(announce(early));

  bid(st, null, gunman, 'Steady Hand');
  st.act(endSession(session));
  expect(shown(st)).toEqual([]);
  spend(st, gunman, 'Steady Hand');
  expect([spent(st, gunman), st.notices]).toEqual([['Trickshot', 'Steady Hand'], []]);
});

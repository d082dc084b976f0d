import { expect, test } from 'vitest';
import { announce } from '../../src/games/d0/announce.ts';
import { bidOf, callOff, findAuction, twinAuctions } from '../../src/games/d0/auctions.ts';
import { declare } from '../../src/games/d0/bids.ts';
import { twinCharacters } from '../../src/games/d0/characters.ts';
import { frameOf } from '../../src/games/d0/clock.ts';
import { endFrames, rest } from '../../src/games/d0/frames.ts';
import { recordConsequence } from '../../src/games/d0/marks.ts';
import { buyTrait } from '../../src/games/d0/points.ts';
import { rollOwed } from '../../src/games/d0/rolls.ts';
import { stakePoints } from '../../src/games/d0/stakes.ts';
import { editTrait } from '../../src/games/d0/traits.ts';
import { undo } from '../../src/log/undo.ts';
import { versionsOf } from '../../src/log/versions.ts';
import { retire } from '../../src/table/character/events.ts';
import { traitsOf } from '../../src/table/character/record.ts';
import { merge } from '../../src/table/seats.ts';
import { startSession } from '../../src/table/sessions.ts';
import { returnText } from '../../src/ui/d0/phrases.ts';
import { meet } from '../support/phones.ts';
import { bid, example, make, rolling, sheet, spend, spent, trait } from './support.ts';

const frame = (phone) => frameOf(phone.state, phone.log.table);
const saying = (...words) => words.map((text) => expect.stringContaining(text));

/** The gunman has spent three traits, and every phone knows. */
function afterShooting(model) {
  const table = example(model);
  spend(table.st, table.gunman, 'Trickshot', 'Steady Hand', 'Professional Soldier');
  meet(...table.phones);
  return table;
}

test('one frame ended on two phones advances once, and one undo takes back both', () => {
  const { st, aino, gunman } = afterShooting('exact');
  const ended = st.act(endFrames());
  aino.act(endFrames());
  meet(st, aino);
  expect([frame(aino), sheet(aino, gunman).points, aino.notices]).toEqual([2, 4, []]);
  st.act(undo(ended));
  expect([frame(st), sheet(st, gunman).points]).toEqual([1, 0]);
});

test('so does a frame ended on a phone that missed the start of the session', () => {
  const { phones, st, aino, gunman } = afterShooting('exact');
  st.act(endFrames(3));
  meet(...phones);
  const session = st.act(startSession(st.seat, [aino.seat]));
  for (const phone of [aino, st, aino]) phone.act(endFrames());
  meet(st, aino);
  expect([frameOf(st.state, session), frame(st), sheet(st, gunman).points]).toEqual([3, 4, 20]);
});

test('frames ended in different strides count once each', () => {
  const { st, aino, gunman } = afterShooting('exact');
  st.act(endFrames());
  aino.act(endFrames(3));
  st.act(endFrames());
  meet(st, aino);
  expect([frame(st), sheet(st, gunman).points]).toEqual([4, 12]);
});

test('a phone that was away is owed its rolls once, however many phones make them', () => {
  const { phones, st, aino, gunman } = afterShooting('approximate');
  for (let ended = 0; ended < 3; ended++) st.act(endFrames());
  meet(...phones);
  expect(returnText(aino.state, trait(aino, gunman, 'Trickshot'))).toBe('3 rolls owed');

  aino.act(rolling(rollOwed(gunman), 1, ...Array(6).fill(99)));
  st.act(rolling(rollOwed(gunman), 1, 1, 1));
  meet(...phones);
  expect(spent(st, gunman)).toEqual(['Steady Hand', 'Professional Soldier']);
  expect([st.refused(rollOwed(gunman)), st.notices]).toEqual(['not-owed', saying('Each roll counts once')]);
});

test('an announcement that arrives after its frame has ended still counts from that frame', () => {
  const { st, aino, gunman } = example();
  st.act(endFrames());
  spend(aino, gunman, 'Trickshot');
  meet(st, aino);
  expect(returnText(st.state, trait(st, gunman, 'Trickshot'))).toBe('back next frame');
});

test.each([0, 5])('one trait bid in two auctions stands and is flagged, with %i frames between', (frames) => {
  const { st, aino, gunman } = example();
  const first = spend(st, gunman, 'Trickshot');
  if (frames) st.act(endFrames(frames));
  const second = spend(aino, gunman, 'Trickshot', 'Grudge');
  meet(st, aino);
  for (const auction of [first, second]) expect(findAuction(st.state, auction).outcome.winner).toBe(gunman);
  expect(st.notices).toEqual(saying('Gunman’s Trickshot was bid in two auctions'));
});

test('the same points spent twice stand and are flagged, and the debt comes out of later frames', () => {
  const { phones, st, aino, gunman } = afterShooting('exact');
  st.act(endFrames());
  meet(...phones);
  st.act(buyTrait(gunman, trait(st, gunman, 'Trickshot').id));
  aino.act(buyTrait(gunman, trait(st, gunman, 'Professional Soldier').id));
  meet(...phones);
  expect(spent(st, gunman)).toEqual(['Steady Hand']);
  expect(st.notices).toEqual([
    'Gunman spent the same points on two phones. What they bought stands, and they owe 1 point.',
  ]);
  st.act(endFrames());
  expect(sheet(st, gunman).points).toBe(3);
});

test('points bid twice are flagged even where a later frame has covered them', () => {
  const { phones, st, aino, gunman } = afterShooting('blind');
  st.act(endFrames());
  meet(...phones);
  st.act(stakePoints(gunman, { [trait(st, gunman, 'Trickshot').id]: 3 }));
  st.act(endFrames());
  aino.act(stakePoints(gunman, { [trait(st, gunman, 'Steady Hand').id]: 3 }));
  meet(...phones);
  expect([sheet(st, gunman).points, sheet(st, gunman).stakes.length]).toEqual([2, 2]);
  expect(st.notices).toEqual(saying('spent the same points on two phones'));
});

test('blind bids made on two phones in one frame both stand, and are flagged though the points were there', () => {
  const { phones, st, aino, gunman } = afterShooting('blind');
  st.act(endFrames());
  meet(...phones);
  for (const phone of [st, aino]) phone.act(stakePoints(gunman, { [trait(st, gunman, 'Trickshot').id]: 2 }));
  meet(...phones);
  expect([sheet(st, gunman).points, st.notices]).toEqual([0, saying('Both bids stand')]);
});

test('one trait bought back on two phones is paid for once', () => {
  const { phones, st, aino, gunman } = afterShooting('exact');
  st.act(endFrames());
  meet(...phones);
  for (const phone of [st, aino]) phone.act(buyTrait(gunman, trait(st, gunman, 'Trickshot').id));
  meet(...phones);
  expect([sheet(st, gunman).points, st.notices]).toEqual([2, saying('cost nothing')]);
});

test('a rest does not return what it never saw spent', () => {
  const { st, aino, gunman } = afterShooting('direct');
  spend(aino, gunman, 'Grudge');
  st.act(rest());
  meet(st, aino);
  expect(spent(st, gunman)).toEqual(['Grudge']);
});

/** An open auction that every phone knows of: 8 against 4. */
function standoff() {
  const table = example();
  const auction = bid(table.st, null, table.gunman, 'Trickshot');
  bid(table.st, auction, table.gymnast, 'Fit as a Fiddle');
  meet(...table.phones);
  return { ...table, auction };
}

test('one trait tapped, one auction announced and one wound recorded on two phones count once', () => {
  const { st, aino, gunman, gymnast, auction } = standoff();
  for (const phone of [st, aino]) {
    bid(phone, auction, gunman, 'Steady Hand');
    phone.act(announce(auction));
    phone.act(recordConsequence(gymnast, 'Wounded', auction));
  }
  meet(st, aino);
  expect(findAuction(st.state, auction).outcome.margin).toBe(2);
  expect([trait(st, gunman, 'Trickshot').uses, sheet(st, gymnast).marks.length, st.notices]).toEqual([1, 1, []]);
});

test.each(['before', 'after'])('a bid made %s an announcement that never saw it is late', (when) => {
  const { st, ben, gunman, gymnast, auction } = standoff();
  const steps = [() => bid(ben, auction, gymnast, 'Acrobat'), () => st.act(announce(auction))];
  for (const step of when === 'before' ? steps : steps.toReversed()) step();
  meet(st, ben);
  expect([findAuction(ben.state, auction).outcome.winner, spent(ben, gymnast)]).toEqual([gunman, ['Fit as a Fiddle']]);
  expect(ben.notices).toEqual(saying('Gymnast’s bid arrived after the announcement'));
});

test('of two different announcements the earlier stands, and an announcement beats a calling off', () => {
  const { phones, st, aino, ben, gunman, gymnast, auction } = standoff();
  aino.act(callOff(auction));
  st.act(announce(auction));
  bid(ben, auction, gymnast, 'Acrobat');
  ben.act(announce(auction));
  meet(...phones);
  expect(findAuction(ben.state, auction).outcome.winner).toBe(gunman);
  expect(ben.notices).toEqual(saying('called off', 'after the announcement', 'The earlier stands: Gunman won'));
});

test('one real auction recorded on two phones is asked about, and then counts once', () => {
  const { st, aino, gunman, gymnast } = example();
  for (const phone of [st, aino]) {
    const auction = bid(phone, null, gunman, 'Trickshot');
    bid(phone, auction, gymnast, 'Fast Reflexes');
    phone.act(announce(auction));
    phone.act(recordConsequence(gymnast, 'Wounded', auction));
  }
  meet(st, aino);
  const { later, earlier } = twinAuctions(st.state);
  st.act(merge(later, earlier));
  expect([st.state.auctions.length, sheet(st, gymnast).marks.length, st.notices]).toEqual([1, 1, []]);
});

test('two players who each began an auction can make them one, and auctions made in turn are never asked about', () => {
  const { aino, ben, gunman, gymnast } = example();
  bid(aino, null, gunman, 'Trickshot');
  bid(ben, null, gymnast, 'Fast Reflexes');
  meet(aino, ben);
  const { later, earlier } = twinAuctions(ben.state);
  ben.act(merge(later, earlier));
  ben.act(announce(earlier));
  expect(findAuction(ben.state, earlier).outcome).toMatchObject({ winner: gunman, margin: 2 });
  spend(ben, gunman, 'Grudge');
  expect(twinAuctions(ben.state)).toBeUndefined();
});

test('nobody’s words are dropped: a second attempt is quoted, and a bare join wipes none', () => {
  const { phones, st, aino, ben, gunman, auction } = standoff();
  st.act(declare(auction, gunman, 'Fires'));
  aino.act(declare(auction, gunman, 'Fires twice'));
  ben.act(declare(auction, gunman));
  meet(...phones);
  expect([bidOf(findAuction(st.state, auction), gunman).declared, st.notices]).toEqual([
    'Fires twice',
    saying('“Fires”'),
  ]);
});

test('edits to different traits both stand; of two to one trait the later shows and the other can be restored', () => {
  const { st, aino, gunman } = example();
  const rename = (phone, from, name) => {
    const held = trait(phone, gunman, from);
    phone.act(editTrait(gunman, held.id, { ...held.value, name }, versionsOf(held)));
  };
  rename(st, 'Grudge', 'Feud');
  rename(st, 'Trickshot', 'Deadeye');
  rename(aino, 'Steady Hand', 'Calm');
  rename(aino, 'Trickshot', 'Sharpshooter');
  meet(st, aino);
  const names = () => traitsOf(sheet(st, gunman)).map(({ value }) => value.name);
  expect([names(), st.notices]).toEqual([
    ['Sharpshooter', 'Calm', 'Professional Soldier', 'Feud'],
    saying('can be restored'),
  ]);
  const held = trait(st, gunman, 'Sharpshooter');
  st.act(editTrait(gunman, held.id, held.rivals[0].value, versionsOf(held)));
  expect(trait(st, gunman, 'Deadeye').rivals).toEqual([]);
});

test.each(['first', 'last'])('a character retired %s on one phone and played on another loses nothing', (when) => {
  const { st, aino, gunman } = example();
  const steps = [() => st.act(retire(gunman, true)), () => spend(aino, gunman, 'Trickshot')];
  for (const step of when === 'first' ? steps : steps.toReversed()) step();
  meet(st, aino);
  expect([spent(st, gunman), st.notices]).toEqual([
    ['Trickshot'],
    saying('retired on one phone and played on another'),
  ]);
});

test('one character made on two phones merges: shared traits once, spending kept, frames once', () => {
  const { st, aino } = example('exact');
  make(st, 'Doc', aino.seat, 'Medic, Calm');
  st.act(endFrames());
  spend(aino, make(aino, 'doc', aino.seat, 'Medic, Drunk'), 'Medic');
  aino.act(endFrames());
  meet(st, aino);
  const { later, earlier } = twinCharacters(st.state);
  st.act(merge(later, earlier));
  expect(traitsOf(sheet(st, earlier)).map(({ value }) => value.name)).toEqual(['Medic', 'Calm', 'Drunk']);
  expect([spent(st, earlier), sheet(st, earlier).points, sheet(st, later)]).toEqual([['Medic'], 4, undefined]);
});

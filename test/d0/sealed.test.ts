import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openEnvelope, openReply, publicKeyOf, sealOffer, sealReply } from '../../src/app/d0/envelope.ts';
import { announce, callRaise } from '../../src/games/d0/announce.ts';
import { bidOf, findAuction } from '../../src/games/d0/auctions.ts';
import { declare, leaveAuction, makeMove } from '../../src/games/d0/bids.ts';
import { movesOf, offerFrom } from '../../src/games/d0/offer.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { readBids, runAgain, sealAuction, sendSealed, yetToBid } from '../../src/games/d0/sealed.ts';
import { cameLate, isUnsent, NO_SECRET, openBids } from '../../src/games/d0/secrets.ts';
import { Log } from '../../src/log/log.ts';
import { traitsOf } from '../../src/table/character/record.ts';
import { meet } from '../support/phones.ts';
import { seededRoll } from '../support/seeded.ts';
import { VETERAN } from './sheets.ts';
import { bid, example, make, sheet, spent, trait } from './support.ts';

const roll = seededRoll(7);
const random = () => Uint8Array.from({ length: 32 }, () => roll(256) - 1);
const secret = random();
const key = publicKeyOf(secret);

const offerOf = (phone, character, names, ...more) =>
  offerFrom(sheet(phone, character), [
    ...names.map((name) => ({ do: 'bid', trait: trait(phone, character, name).id })),
    ...more,
  ]);
const sending = (phone, auction, character, ...names) =>
  sendSealed(auction, character, sealOffer(key, sheet(phone, character), offerOf(phone, character, names), random()));
const send = (phone, ...rest) => phone.act(sending(phone, ...rest));
const read = (phone, auction, secrets = {}) =>
  openBids(phone.state, findAuction(phone.state, auction), (text) => openEnvelope(secret, text), secrets);

function sealed() {
  const table = example();
  const auction = table.st.act(sealAuction(null, key));
  meet(...table.phones);
  return { ...table, auction };
}

test('every bid of a sheet seals to one length, never twice alike, and opens only with the ST’s key', () => {
  const { st } = example();
  const id = make(st, 'Sergeant', null, VETERAN);
  const everything = traitsOf(sheet(st, id)).map(({ value }) => value.name);
  const sacrifice = { do: 'offer', text: 'é'.repeat(150), trait: trait(st, id, 'Lucky Coin').id };
  const offers = [offerOf(st, id, []), offerOf(st, id, []), offerOf(st, id, everything, sacrifice)];
  const envelopes = offers.map((offer) => sealOffer(key, sheet(st, id), offer, random()));
  expect(new Set(envelopes.map(({ length }) => length)).size).toBe(1);
  expect(new Set(envelopes).size).toBe(3);
  expect(envelopes.map((envelope) => openEnvelope(secret, envelope))).toEqual(offers.map(movesOf));

  const [envelope] = envelopes;
  expect(openEnvelope(random(), envelope)).toBeNull();
  const altered = `${envelope.slice(0, 99)}${envelope[99] === 'A' ? 'B' : 'A'}${envelope.slice(100)}`;
  for (const bad of [altered, envelope.slice(0, 200), 'AQ', '']) expect(openEnvelope(secret, bad)).toBeNull();
  const long = offerOf(st, id, everything, { ...sacrifice, text: '魂'.repeat(200) });
  expect(sealOffer(key, sheet(st, id), long, random()).refused).toBe('too-long');
  expect(sealOffer('broken', sheet(st, id), offers[0], random()).refused).toBe('bad-key');
});

test('a rival’s state is the same whatever was bid, but for the ciphertext', () => {
  const states = [[], ['Trickshot', 'Steady Hand', 'Grudge']].map((names) => {
    const { phones, aino, ben, gunman, auction } = sealed();
    send(aino, auction, gunman, ...names);
    meet(...phones);
    const [{ text }] = bidOf(findAuction(ben.state, auction), gunman).envelopes;
    return JSON.stringify([ben.state, ben.log.events]).replaceAll(text, text.length);
  });
  expect(states[0]).toBe(states[1]);
});

test('the ST types in a bid that did not arrive, strikes out in secret, and announces with the bidders asleep', () => {
  const { phones, st, aino, ben, gunman, gymnast, auction } = sealed();
  expect(aino.refused(makeMove(auction, gunman, { do: 'bid', trait: trait(aino, gunman, 'Grudge').id }))).toBe(
    'sealed',
  );
  send(aino, auction, gunman, 'Trickshot', 'Steady Hand', 'Professional Soldier');
  meet(st, aino);
  send(ben, auction, gymnast, 'Acrobat');
  expect(st.refused(announce(auction))).toBe('unread');
  st.act(readBids(auction));
  const early = read(st, auction);
  send(st, auction, gymnast, 'Fast Reflexes', 'Fit as a Fiddle');
  expect([st.refused(announce(auction, undefined, early)), spent(st, gunman)]).toEqual(['unread', []]);

  const rulings = [{ do: 'strike', trait: trait(st, gunman, 'Professional Soldier').id, attribute: '' }];
  st.act(announce(auction, undefined, read(st, auction, { [gunman]: { ...NO_SECRET, rulings } })));
  meet(...phones);
  expect(findAuction(ben.state, auction).outcome).toMatchObject({ winner: gunman, margin: 1 });
  expect([spent(ben, gunman), spent(ben, gymnast)]).toEqual([
    ['Trickshot', 'Steady Hand'],
    ['Fast Reflexes', 'Fit as a Fiddle'],
  ]);
});

test('the ST commits before reading, and a sealed raise adds to the bid before it', () => {
  const { st, gunman, auction } = sealed();
  const thug = make(st, 'Thug', null, 'Big, Mean ++');
  st.act(declare(auction, thug));
  send(st, auction, gunman, 'Steady Hand');
  expect(st.refused(readBids(auction))).toBe('uncommitted');
  send(st, auction, thug, 'Big');
  st.act(readBids(auction));
  expect(st.refused(sending(st, auction, thug, 'Big', 'Mean'))).toBe('read');

  st.act(callRaise(auction, read(st, auction)));
  send(st, auction, thug, 'Mean');
  st.act(readBids(auction));
  st.act(announce(auction, undefined, read(st, auction)));
  expect([findAuction(st.state, auction).outcome.margin, spent(st, thug)]).toEqual([3, ['Big', 'Mean']]);
});

test('with the ST’s phone lost, another runs it again with the same attempts and nothing spent', () => {
  const { aino, ben, gunman, auction } = sealed();
  aino.act(declare(auction, gunman, 'Shoots'));
  send(aino, auction, gunman, 'Trickshot');
  meet(aino, ben);
  const newKey = publicKeyOf(random());
  ben.act(runAgain(auction, newKey));
  expect(spent(ben, gunman)).toEqual([]);
  expect(ben.state.auctions.filter(({ calledOff }) => !calledOff)).toMatchObject([
    { seal: { key: newKey }, bids: [{ character: gunman, declared: 'Shoots', envelopes: [] }] },
  ]);
});

test('an auction cannot be sealed once a bid has been seen', () => {
  const { st, gunman } = example();
  expect(st.refused(sealAuction(bid(st, null, gunman, 'Grudge'), key))).toBe('seen');
});

test('the rulings at a tie open only for their bidder, and have one length', () => {
  const { st, gunman } = example();
  const once = random();
  const gift = { do: 'offer', text: 'My hat', trait: null };
  const rulings = [
    { do: 'strike', trait: trait(st, gunman, 'Grudge').id, attribute: '' },
    { do: 'price', text: 'My hat', doublings: 3 },
  ];
  const envelope = sealOffer(key, sheet(st, gunman), offerOf(st, gunman, ['Grudge'], gift), once);
  const [ruled, untouched] = [offerOf(st, gunman, ['Grudge'], gift, ...rulings), offerOf(st, gunman, [])].map((offer) =>
    sealReply(secret, envelope, sheet(st, gunman), offer, random().subarray(0, 24)),
  );
  expect([openReply(once, key, ruled), openReply(once, key, untouched)]).toEqual([rulings, []]);
  expect([openReply(random(), key, ruled), ruled.length]).toEqual([null, untouched.length]);
});

test('once the bids are read, a player can neither seal again nor leave, and one that comes late is pointed out', () => {
  const { phones, st, aino, ben, gunman, gymnast, auction } = sealed();
  const held = () => findAuction(st.state, auction);
  const first = send(aino, auction, gunman, 'Trickshot');
  meet(...phones);
  expect(yetToBid(held(), Object.values(st.state.characters)).map(({ name }) => name.value)).toEqual(['Gymnast']);
  st.act(readBids(auction));
  meet(...phones);
  expect(aino.refused(sending(aino, auction, gunman, 'Trickshot', 'Grudge'))).toBe('read');
  expect(aino.refused(leaveAuction(auction, gunman))).toBe('bound');
  send(ben, auction, gymnast, 'Acrobat');
  meet(...phones);
  expect(held().bids.map((each) => cameLate({ ...NO_SECRET, read: [first] }, each))).toEqual([false, true]);
});

test('a bid made in the open by a phone that missed the seal counts, and a notice tells of one that came too late', () => {
  const { phones, st, aino, gunman } = example();
  const auction = st.act(declare(null, gunman));
  meet(...phones);
  st.act(sealAuction(auction, key));
  bid(aino, auction, gunman, 'Trickshot');
  st.act(readBids(auction));
  const held = bidOf(findAuction(aino.state, auction), gunman);
  expect(isUnsent(sheet(aino, gunman), NO_SECRET, held, 0)).toBe(false);
  st.engine.replica.apply(aino.engine.replica.diff(st.engine.replica.vector()), 'elsewhere');
  st.act(announce(auction, undefined, read(st, auction)));
  expect([spent(st, gunman), st.notices]).toEqual([['Trickshot'], []]);
  bid(aino, auction, gunman, 'Grudge');
  meet(...phones);
  expect(st.notices).toEqual([expect.stringContaining('arrived after the announcement')]);
});

test('the frozen reply opens with the one-time key that sealed its bid', () => {
  const [{ table, rows }] = JSON.parse(readFileSync('test/formats/samples/events-d0-names-and-replies.json'));
  const log = new Log(table, d0);
  log.add(rows);
  const [{ seal, bids }] = log.state.auctions;
  const { name, traits } = log.state.characters[bids[0].character];
  const [struck] = openReply(new Uint8Array(32).fill(2), seal.key, bids[0].reply);
  expect([name.value, struck.do, traits.find(({ id }) => id === struck.trait).value.name]).toEqual([
    'Tex',
    'strike',
    'Grudge',
  ]);
});

import { announce } from '../../src/games/d0/announce.ts';
import { makeMove } from '../../src/games/d0/bids.ts';
import { makeSheet } from '../../src/games/d0/characters.ts';
import { chooseModel } from '../../src/games/d0/options.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { spentTraits } from '../../src/games/d0/sheet.ts';
import { readSheet } from '../../src/games/d0/sheet-text.ts';
import { traitsOf } from '../../src/table/character/record.ts';
import { meet, seatPhones } from '../support/phones.ts';
import { GUNMAN, GYMNAST } from './sheets.ts';

export const make = (phone, name, seat, text) =>
  phone.act(makeSheet(name, seat, readSheet(text, phone.state.columns).traits));

/** An ST and two players, all up to date, with the gunman and the gymnast. */
export function example(model = 'direct', seed = 1, clock = undefined) {
  const phones = seatPhones(d0, 'd0', ['Sam', 'Aino', 'Ben'], seed, clock);
  const [st, aino, ben] = phones;
  st.act(chooseModel(model));
  const gunman = make(aino, 'Gunman', aino.seat, GUNMAN);
  const gymnast = make(ben, 'Gymnast', ben.seat, GYMNAST);
  meet(...phones);
  return { phones, st, aino, ben, gunman, gymnast };
}

export const sheet = (phone, character) => phone.state.characters[character];

export const trait = (phone, character, name) =>
  traitsOf(sheet(phone, character)).find(({ value }) => value.name === name);

export const spent = (phone, character) => spentTraits(sheet(phone, character)).map(({ value }) => value.name);

/** Gives the auction's id. A null auction opens a new one. */
export function bid(phone, auction, character, ...names) {
  let id = auction;
  for (const name of names) {
    const first = phone.act(makeMove(id, character, { do: 'bid', trait: trait(phone, character, name).id }));
    id ??= first;
  }
  return id;
}

/** Spends traits in an unopposed auction, and gives its id. */
export function spend(phone, character, ...names) {
  const auction = bid(phone, null, character, ...names);
  phone.act(announce(auction));
  return auction;
}

/** The action, with the app's dice showing these faces. */
export const rolling =
  (action, ...faces) =>
  (state, actor, history) =>
    action(state, { ...actor, roll: () => faces.shift() }, history);

import { closeConflict, recordResult } from '../../src/games/fantasy/conflict/closing.ts';
import { enterDie } from '../../src/games/fantasy/conflict/dice.ts';
import { openConflict } from '../../src/games/fantasy/conflict/members.ts';
import { claim } from '../../src/games/fantasy/conflict/offers.ts';
import { closeToUndo } from '../../src/games/fantasy/conflict/reopening.ts';
import { poolsOf } from '../../src/games/fantasy/conflict/tally.ts';
import { isCrossed } from '../../src/games/fantasy/list/entries.ts';
import { compare } from '../../src/games/fantasy/rules/pools.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { makeSheet } from '../../src/games/fantasy/sheets.ts';
import { isRefusal } from '../../src/log/gate.ts';
import { undo } from '../../src/log/undo.ts';
import { startSession } from '../../src/table/sessions.ts';
import { nameOf } from '../../src/ui/context/names.ts';
import { meet, seatPhones } from '../support/phones.ts';

export const sheet = (phone, name, traits) =>
  phone.act(
    makeSheet(
      {
        name,

        traits: Object.entries(traits).map(([name, value]) => ({ name, value })),
      },
      phone.seat,
    ),
  );

/** The designer's example: Aino's efreet, Ben's kid and Cleo's spirit, in a running session, on three phones. */
export function exampleTable(seed = 1) {
  const phones = seatPhones(fantasy, 'fantasy', ['Aino', 'Ben', 'Cleo'], seed);
  const [aino, ben, cleo] = phones;
  const efreet = sheet(aino, 'Efreet', { genie: 5, 'essence of flame': 4, entrapped: 3 });
  const kid = sheet(ben, 'Kid', { 'street kid': 4, naive: 3, 'The stone guides me.': 2 });
  const spirit = sheet(cleo, 'Spirit', { unseen: 5, 'protect the kid': 6, mute: 4 });
  const session = aino.act(
    startSession(
      null,
      phones.map(({ seat }) => seat),
    ),
  );
  meet(...phones);
  /** Each argument is a side: a character, or several. */
  const open = (phone, ...sides) =>
    phone.act(
      openConflict(
        session,
        sides.flatMap((characters, side) => [characters].flat().map((character) => ({ character, side }))),
      ),
    );
  const beat = (phone, winner, loser, successes = 1) => {
    const conflict = open(phone, winner, loser);
    phone.act(recordResult(conflict, [{ character: winner, successes }]));
    return conflict;
  };
  return { phones, aino, ben, cleo, efreet, kid, spirit, session, open, beat };
}

export const traitOf = (phone, owner, name) =>
  phone.state.characters[owner].traits.find(({ value }) => value.name === name);

export const wish = (phone, owner, name, fit = 'full') => ({
  from: 'trait',
  owner,
  trait: traitOf(phone, owner, name).id,
  fit,
});

/** Claims, and taps in the dice. Gives the claim's id. */
export function roll(phone, conflict, character, wished, faces) {
  const id = phone.act(claim(conflict, character, wished));
  for (const face of faces) phone.act(enterDie(conflict, id, face));
  return id;
}

export const close = (phone, conflict) => phone.act(closeConflict(conflict));

export const remaining = ({ state }, conflict) =>
  Object.fromEntries(
    compare(poolsOf(state.conflicts[conflict])).map((pool) => [nameOf(state, pool.character), pool.remaining]),
  );

/** Crossed-off entries are in brackets. */
export const theList = ({ state }) =>
  state.list.map(({ id, character }) =>
    isCrossed(state, id) ? `(${nameOf(state, character)})` : nameOf(state, character),
  );

/** As the screen does it. */
export const reopen =
  (conflict) =>
  (state, ...rest) => {
    const close = closeToUndo(state, state.conflicts[conflict]);
    return isRefusal(close) ? close : undo(close)(state, ...rest);
  };

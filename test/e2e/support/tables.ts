// Tables for browser tests to start from, played in Node by the app's own actions.
import { announce } from '../../../src/games/d0/announce.ts';
import { d0 } from '../../../src/games/d0/ruleset.ts';
import { answer } from '../../../src/games/fantasy/conflict/answers.ts';
import { recordResult } from '../../../src/games/fantasy/conflict/closing.ts';
import { enterDie } from '../../../src/games/fantasy/conflict/dice.ts';
import { openConflict } from '../../../src/games/fantasy/conflict/members.ts';
import { claim } from '../../../src/games/fantasy/conflict/offers.ts';
import { leaveToWorld } from '../../../src/games/fantasy/heirs/leaving.ts';
import { makeAtTable } from '../../../src/games/fantasy/opening/roles.ts';
import { fantasy } from '../../../src/games/fantasy/ruleset.ts';
import { addSeat } from '../../../src/table/seats.ts';
import { endSession, startSession } from '../../../src/table/sessions.ts';
import { renameTable } from '../../../src/table/table.ts';
import { bid, make } from '../../d0/support.ts';
import { meet, seatPhones } from '../../support/phones.ts';
import { EXAMPLE } from './fantasy.ts';

/** For tables whose events must fall in the order in which a test plays them. */
export const recentClock = () => ({ now: Date.now() - 600_000 });

/** The first of `people` founded it, and the first so many have `phones`. `id` finds a seat or a character by name. */
function tableOf(rules, game, people, { name, phones: count = 1, clock = recentClock() }) {
  const seed = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const phones = seatPhones(rules, game, people.slice(0, count), seed, clock);
  const [founder] = phones;
  if (name !== founder.state.name) founder.act(renameTable(name));
  const id = Object.fromEntries(people.map((person, at) => [person, phones[at]?.seat ?? founder.act(addSeat(person))]));
  meet(...phones);
  const table = {
    id,
    phones,
    founder,
    session: null,
    phoneOf: (person) => phones[people.indexOf(person)] ?? founder,
    /** With the founder as GM and everyone there, unless it is said who. */
    startSession(gm = people[0], players = people.filter((person) => person !== gm)) {
      table.session = founder.act(
        startSession(
          id[gm],
          [gm, ...players].map((person) => id[person]),
        ),
      );
      return table;
    },
    endSession() {
      founder.act(endSession(table.session));
      table.session = null;
      return table;
    },
  };
  return table;
}

/** `cast` has each person's characters: names from the worked example, or traits by name. */
export function fantasyTable(cast, options = {}) {
  const table = tableOf(fantasy, 'fantasy', Object.keys(cast), { name: 'The Salt Road', ...options });
  const { id, founder } = table;
  for (const [person, own] of Object.entries(cast)) {
    for (const [name, held] of Array.isArray(own) ? own.map((name) => [name, EXAMPLE[name]]) : Object.entries(own)) {
      const traits = Object.entries(held).map(([name, value]) => ({ name, value }));
      id[name] = table.phoneOf(person).act(makeAtTable(undefined, id[person], { name, traits }));
    }
  }
  meet(...table.phones);
  return Object.assign(table, {
    /** A whole conflict by one success, in a session that it starts if there is none. A null `reply` is still to come. */
    beat(winner, loser, reply = 'accept') {
      if (!table.session) table.startSession();
      const sides = [winner, loser].map((name, side) => ({ character: id[name], side }));
      const conflict = founder.act(openConflict(table.session, sides));
      founder.act(recordResult(conflict, [{ character: id[winner], successes: 1 }]));
      if (reply) founder.act(answer(conflict, id[winner], id[loser], reply));
      return table;
    },
    /** Opens a conflict. Each side is a list of names. */
    fight(sides, stakes = '') {
      if (!table.session) table.startSession();
      const members = sides.flatMap((names, side) => names.map((name) => ({ character: id[name], side })));
      table.conflict = founder.act(openConflict(table.session, members, stakes));
      return table;
    },
    /** Extra dice, which use up no trait. */
    roll(name, faces) {
      const claimed = founder.act(claim(table.conflict, id[name], { from: 'loose', count: faces.length }));
      for (const face of faces) founder.act(enterDie(table.conflict, claimed, face));
      return table;
    },
    leave(name) {
      founder.act(leaveToWorld(id[name]));
      return table;
    },
  });
}

/** `cast` has each person's characters, as their traits are typed, by name. `opponents` are the ST's own. */
export function d0Table(cast, { opponents = {}, ...options } = {}) {
  const table = tableOf(d0, 'd0', Object.keys(cast), { name: 'High Noon', ...options });
  const { id, founder } = table;
  for (const [person, own] of [[null, opponents], ...Object.entries(cast)]) {
    for (const [name, text] of Object.entries(own))
      id[name] = make(table.phoneOf(person), name, id[person] ?? null, text);
  }
  meet(...table.phones);
  return Object.assign(table, {
    /** In an unopposed auction. */
    spend(name, ...traits) {
      founder.act(announce(bid(founder, null, id[name], ...traits)));
      return table;
    },
  });
}

/** Aino alone, with the worked example's first two. */
export const efreetAndKid = () => fantasyTable({ Aino: ['Efreet', 'Kid'] });

/** Dara's Mori has lost to the founder's Ilse, and so is on the List. */
export const moriOnTheList = (founder) =>
  fantasyTable({
    [founder]: { Ilse: { taster: 4 } },
    Dara: { Mori: { 'ferry pilot': 4, 'has lost her name': 3, stubborn: 2 } },
  }).beat('Ilse', 'Mori');

export const WEDDING = {
  stakes: 'Does Nettle marry the Eel King in her sister’s place?',
  heroes: ['Ilse of the Far Bank', 'Grum the Toll-keeper', 'Nettle Hollowmarrows'],
  villains: ['The Eel King of Mere', 'Abbess Orrow the Old'],
};

/** Three heroes against the GM's two, with names of twenty letters. Dara has no part in it. */
export function wedding(phones) {
  const [[ilse, grum, nettle], [king, abbess]] = [WEDDING.heroes, WEDDING.villains];
  const cast = {
    Gus: { [king]: { 'river god': 6, vain: 3, patient: 4 }, [abbess]: { 'toll-keeper': 5, 'afraid of bells': 3 } },
    Aino: { [ilse]: { ferrywoman: 3, 'owes the river': 3, stubborn: 2 } },
    Ben: { [grum]: { 'thrifty troll': 4, huge: 3, shrewd: 2 } },
    Cleo: { [nettle]: { 'hedge witch': 4, 'her sister’s keeper': 2, sly: 2 } },
    Dara: {},
  };
  return fantasyTable(cast, { phones }).fight([WEDDING.heroes, WEDDING.villains], WEDDING.stakes);
}

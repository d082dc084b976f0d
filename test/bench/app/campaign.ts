import { randomBytes } from 'node:crypto';
import { answer } from '../../../src/games/fantasy/conflict/answers.ts';
import { closeConflict } from '../../../src/games/fantasy/conflict/closing.ts';
import { openConflict } from '../../../src/games/fantasy/conflict/members.ts';
import { claim } from '../../../src/games/fantasy/conflict/offers.ts';
import { crossEntry } from '../../../src/games/fantasy/list/by-hand.ts';
import { isCrossed } from '../../../src/games/fantasy/list/entries.ts';
import { fantasy } from '../../../src/games/fantasy/ruleset.ts';
import { writeTableFile } from '../../../src/sync/file/table-file.ts';
import { writeNote } from '../../../src/table/notes.ts';
import { endSession, startSession } from '../../../src/table/sessions.ts';
import { roll as claimAndRoll, sheet, wish } from '../../fantasy/support.ts';
import { meet, seatPhones } from '../../support/phones.ts';
import { seededRoll } from '../../support/seeded.ts';

export const PLAYERS = ['Aino', 'Ben', 'Cleo', 'Dara', 'Eli', 'Fen'];
const SESSION_EVENTS = 400;
const LIST_KEPT = 10;

/** Between two of a cast of six. */
export function playConflictIn(phone, session, cast, roll) {
  const first = roll(6) - 1;
  const pair = [cast[first], cast[(first + roll(5)) % 6]];
  const conflict = phone.act(
    openConflict(
      session,
      pair.map((character, side) => ({ character, side })),
    ),
  );
  for (const [trait, count] of [
    ['bold', 5],
    ['sly', 4],
  ]) {
    for (const character of pair) {
      claimAndRoll(
        phone,
        conflict,
        character,
        wish(phone, character, trait),
        Array.from({ length: count }, () => roll(6)),
      );
    }
  }
  phone.act(closeConflict(conflict));
  for (const { by, target } of phone.state.conflicts[conflict].outcome.shares)
    phone.act(answer(conflict, by, target, 'accept'));
  const waiting = phone.state.list.filter(({ id }) => !isCrossed(phone.state, id));
  if (waiting.length > LIST_KEPT) phone.act(crossEntry(waiting[0].id));
}

/**
 * Play of about this many events: sessions of 400, each with new characters, a note, and conflicts whose dice are
 * tapped in one by one. The last session is still running, on `phone`.
 */
export function campaign(events) {
  const phones = seatPhones(fantasy, 'fantasy', PLAYERS, events);
  const roll = seededRoll(events);
  const seats = phones.map(({ seat }) => seat);
  // The phones take turns to record a session, so that the log has several authors.
  for (let number = 0; ; number++) {
    const phone = phones[number % phones.length];
    const cast = phones.map((player, at) => sheet(player, `Wanderer ${number}-${at}`, { bold: 5, sly: 4, sworn: 3 }));
    meet(...phones);
    const session = phone.act(startSession(seats[5], seats));
    const open = (pair) =>
      phone.act(
        openConflict(
          session,
          pair.map((character, side) => ({ character, side })),
        ),
      );
    phone.act(
      writeNote({ topic: 'place', title: `Ford ${number}`, text: 'The toll is a memory. '.repeat(6), removed: false }),
    );

    const playConflict = () => playConflictIn(phone, session, cast, roll);
    while (phone.log.events.length < Math.min(events, (number + 1) * SESSION_EVENTS) - 15) playConflict();

    if ((number + 1) * SESSION_EVENTS >= events) return { phones, phone, cast, open, playConflict };
    phone.act(endSession(session));
  }
}

/** As a table's file. It ends in an open conflict in which Aino has `dice` still to enter. */
export function campaignFile(events, dice = 12) {
  const { phone, cast, open } = campaign(events);
  const conflict = open(cast.slice(0, 2));
  claimAndRoll(phone, conflict, cast[1], wish(phone, cast[1], 'bold'), [6, 4, 3, 3, 2]);
  for (let left = dice; left > 0; left -= 12) phone.act(claim(conflict, cast[0], { from: 'loose', count: 12 }));
  return fileOf(phone);
}

export function fileOf(phone) {
  const invite = { id: phone.log.table, key: new Uint8Array(randomBytes(32)), keyNumber: 1, relays: [], stun: [] };
  return writeTableFile({
    tables: [{ invite, name: phone.state.name, update: phone.engine.replica.diff() }],
    extras: {},
  });
}

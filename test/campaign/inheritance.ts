import { foundHeir } from '../../src/app/runtime/founding.ts';
import { leaveToWorld } from '../../src/games/fantasy/heirs/leaving.ts';
import { addEntry } from '../../src/games/fantasy/list/by-hand.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { startSession } from '../../src/table/sessions.ts';
import { sheet } from '../fantasy/support.ts';
import { meet, Phone, seatPhones } from '../support/phones.ts';
import { seededIds, seededRoll } from '../support/seeded.ts';

/** Dara has gone, leaving Mori to the world and keeping Grum. Aino runs a session for Ben and Cleo. */
export function inheritance() {
  const phones = seatPhones(fantasy, 'fantasy', ['Aino', 'Ben', 'Cleo', 'Dara']);
  const [aino, ben, cleo, dara] = phones;
  const mori = sheet(dara, 'Mori', { 'ferry pilot': 4, 'has lost her name': 3, stubborn: 2 });
  const grum = sheet(dara, 'Grum', { troll: 5 });
  const ilse = sheet(ben, 'Ilse', { taster: 4 });
  meet(...phones);
  for (const character of [mori, ilse, grum, mori]) aino.act(addEntry(character));
  aino.act(leaveToWorld(mori));
  const session = aino.act(startSession(aino.seat, [aino.seat, ben.seat, cleo.seat]));
  meet(...phones);
  return { aino, ben, cleo, dara, mori, grum, ilse, session, entries: aino.state.list.map(({ id }) => id) };
}

/** Eero's phone, at a table that carries on from that of `phone`. */
export function heirOf(phone, rules, carried, seed = 7) {
  const roll = seededRoll(seed);
  const newId = seededIds(roll);
  const heir = new Phone({ table: newId(), roll, newId, clock: { now: Date.UTC(2026, 0, 1) } }, rules);
  const heritage = { from: phone.log, rules, carried };
  heir.engine.replica.apply(foundHeir(heir.log.table, heir.engine.actor, 'A new age', heritage, 'Eero').whole, 'disk');
  return heir;
}

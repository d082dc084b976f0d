import { leaveToWorld } from '../../src/games/fantasy/heirs/leaving.ts';
import { addEntry } from '../../src/games/fantasy/list/by-hand.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { startSession } from '../../src/table/sessions.ts';
import { sheet } from '../fantasy/support.ts';
import { meet, seatPhones } from '../support/phones.ts';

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

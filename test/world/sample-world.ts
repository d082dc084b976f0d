import { recordResult } from '../../src/games/fantasy/conflict/closing.ts';
import { openConflict } from '../../src/games/fantasy/conflict/members.ts';
import { writeSituation } from '../../src/games/fantasy/opening/opening.ts';
import { makeRole } from '../../src/games/fantasy/opening/roles.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { writeOnSheet } from '../../src/table/character/events.ts';
import { giveFact, writeEpilogue } from '../../src/table/ending/ending.ts';
import { endSession, startSession } from '../../src/table/sessions.ts';
import { addWords } from '../../src/table/world/edits.ts';
import { traitOf } from '../fantasy/support.ts';
import { seatPhones } from '../support/phones.ts';
import { bargain, note } from './support.ts';

/** Two finished sessions, recorded on the GM's phone. */
export function sampleWorld() {
  const phones = seatPhones(fantasy, 'fantasy', ['Gus', 'Aino', 'Ben', 'Dara']);
  const [phone] = phones;
  const seats = phones.map(({ seat }) => seat);
  const [gus, aino, ben, dara] = seats;
  let session = phone.act(startSession(gus, seats));
  const role = (seat, name, part, aim, held) => {
    const traits = Object.entries(held).map(([name, value]) => ({ name, value }));
    return phone.act(makeRole(session, seat, { name, aim, traits }, part));
  };
  const beat = (winner, loser, ...terms) => {
    const members = [winner, loser].map((character, side) => ({ character, side }));
    const conflict = phone.act(openConflict(session, members));
    phone.act(recordResult(conflict, [{ character: winner, successes: 1 }]));
    bargain(phone, conflict, ...terms);
  };

  const grum = role(ben, 'Grum', 'the troll', 'Be called “my lord” once', { troll: 5, 'lives under a bridge': 3 });
  const mori = role(dara, 'The pilgrim', '', 'Reach the sea', { stubborn: 4 });
  phone.act(writeSituation(session, 'The river is up, and the Salt Ford is the only way across.', []));
  beat(grum, mori, 'Cross for free, but leave your name.', 'accept');
  phone.act(writeOnSheet(mori, 'name', 'Mori', [mori]));
  const ford = note(phone, 'The Salt Ford', 'Where Mori lost her name. The water is also salt on feast days.');
  phone.act(writeEpilogue(session, mori, 'She still listens at the Salt Ford, in case someone says it.', []));
  phone.act(giveFact(session, dara, 'Grum keeps the names he is paid in a jar.'));
  phone.act(endSession(session));

  session = phone.act(startSession(gus, [gus, aino, ben]));
  const ilse = role(aino, 'Ilse', 'the taster', 'Keep her secret until the toast', { taster: 4 });
  const aldous = role(gus, 'Squire Aldous', '', '', { 'old name': 5, debts: 4 });
  const vesna = role(gus, 'Vesna', 'the poisoner', '', { poisoner: 5 });
  note(phone, 'Harrow Manor', 'Forty rooms and one dry one. Grum’s now, to Aino’s delight.');
  note(phone, 'The toll key', 'It opens the box under the bridge.', 'thing');
  beat(grum, aldous, 'He signs Harrow Manor away, and stays on as my butler.', 'accept');
  const trait = traitOf(phone, grum, 'lives under a bridge').id;
  beat(ilse, grum, 'Wash, and sit at the head of the table.', 'accept', {
    trait,
    name: 'lord of the manor',
    value: 3,
    removed: false,
  });
  beat(vesna, ilse, 'You drink, smile, and become my eyes at court.', 'harm');
  phone.act(
    addWords(
      grum,
      'A troll who saved two centuries of tolls at the Salt Ford, and bought Harrow Manor from Squire Aldous.',
      [],
    ),
  );
  phone.act(writeEpilogue(session, grum, 'Squire Aldous says “my lord” exactly once a year.', []));
  phone.act(endSession(session));
  return { phone, seats, grum, mori, ford };
}

import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { suggest } from '../../src/games/fantasy/conflict/dividing.ts';
import { joinConflict } from '../../src/games/fantasy/conflict/members.ts';
import { divide } from '../../src/games/fantasy/conflict/spending.ts';
import { writeNote } from '../../src/table/notes.ts';
import { randomMove } from '../fantasy/moves.ts';
import { close, exampleTable, roll, wish } from '../fantasy/support.ts';
import { meet } from '../support/phones.ts';
import { seededRoll } from '../support/seeded.ts';

/** The example's three phones, always in touch, with the uneven pauses of real play: even ones compress too well. */
export function playedTable(seed = 1) {
  const table = exampleTable(seed);
  const dice = seededRoll(seed + 1);
  for (const phone of table.phones) {
    const act = phone.act.bind(phone);
    phone.act = (action) => {
      const pause = dice(60_000);
      for (const each of table.phones) each.skew += pause;
      const id = act(action);
      meet(...table.phones);
      return id;
    };
  }
  return { ...table, dice, replica: table.aino.engine.replica };
}

/** The designer's worked example, with its 17 dice tapped in and both suggestions answered. */
export function playExample({ aino, ben, cleo, efreet, kid, spirit, open }) {
  const conflict = open(aino, efreet, kid);
  roll(aino, conflict, efreet, wish(aino, efreet, 'genie'), [6, 4, 3, 3, 2]);
  roll(ben, conflict, kid, wish(ben, efreet, 'entrapped'), [3, 2, 1]);
  cleo.act(joinConflict(conflict, spirit, 1));
  roll(cleo, conflict, spirit, wish(cleo, spirit, 'protect the kid'), [4, 3, 3, 2, 2, 1]);
  roll(aino, conflict, efreet, wish(aino, kid, 'naive'), [5, 4, 2]);
  close(aino, conflict);
  aino.act(divide(conflict, efreet, kid, 1));
  aino.act(divide(conflict, efreet, spirit, 2));
  aino.act(suggest(conflict, efreet, kid, 'You rub the lamp and let me out.', null));
  ben.act(answer(conflict, efreet, kid, 'accept'));
  cleo.act(answer(conflict, efreet, spirit, 'harm'));
}

/** Random legal play, with a note of 200 letters in every 25 events or so, until the table has that many more. */
export function playOn({ phones, dice, replica }, events) {
  const letter = () => 'etaoin shrdlu cmfwyp'[dice(20) - 1];
  const note = () =>
    writeNote({ topic: 'place', title: '', text: Array.from({ length: 200 }, letter).join(''), removed: false });
  for (const end = replica.size + events; replica.size < end; ) {
    const phone = phones[dice(phones.length) - 1];
    try {
      phone.act(dice(40) === 1 ? note() : randomMove(phone.state, phone.seat, dice));
    } catch (error) {
      if (!error.message.startsWith('Refused')) throw error;
    }
  }
}

import { d0 } from '../../src/games/d0/ruleset.ts';
import { addEntry } from '../../src/games/fantasy/list/by-hand.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { makeSheet } from '../../src/games/fantasy/sheets.ts';
import { tellerOf } from '../../src/log/telling.ts';
import { cardOf, openCard, welcome } from '../../src/table/card/card.ts';
import { cardCode, cardLink, readCard } from '../../src/table/card/code.ts';
import { narrate } from '../../src/table/chronicle.ts';
import { addSeat } from '../../src/table/seats.ts';
import { fantasyTellings } from '../../src/ui/fantasy/tellings/tellings.ts';
import { chaptersOf } from '../../src/ui/history/chapters.ts';
import { tableTellings } from '../../src/ui/history/table-tellings.ts';
import { seatPhones } from '../support/phones.ts';

/** One phone's table. `cast` gives each seat's characters; `id` finds a seat or a character by name. */
export function tableOf(cast, seed = 1, clock = undefined) {
  const [founder, ...others] = Object.keys(cast);
  const [phone] = seatPhones(fantasy, 'fantasy', [founder], seed, clock);
  const id = { [founder]: phone.seat };
  for (const name of others) id[name] = phone.act(addSeat(name));
  for (const [player, names] of Object.entries(cast)) {
    for (const name of names) {
      const traits = [{ name: 'sailor', value: 3 }];
      id[name] = phone.act(makeSheet({ name, traits }, id[player]));
    }
  }
  const list = (...names) => {
    for (const name of names) phone.act(addEntry(id[name]));
  };
  return Object.assign(phone, { id, list });
}

export const chronicleOf = ({ log, state }, tell = tellerOf([...tableTellings('GM'), ...fantasyTellings])) =>
  Object.fromEntries(
    chaptersOf([...narrate(log, tell)], state).map(({ title, lines }) => [title, lines.map(({ text }) => text)]),
  );

export const rulesOf = ({ log }) => ({ fantasy, d0 })[log.state.game];

export const linkOf = (phone, id) => cardLink(cardCode(cardOf(phone.log, rulesOf(phone), id)), 'https://example.org/');

/** The action of reading a card's link at this phone's table. */
export const scan = (phone, link, seat = phone.seat) =>
  welcome(rulesOf(phone), openCard(readCard(link), rulesOf(phone)), seat);

// A report that is handed on names nobody.

import type { Id } from '../../log/ids.ts';
import type { History } from '../../log/log.ts';
import { plain } from '../../log/text.ts';
import { SeatAdded, SeatRenamed } from '../../table/seats.ts';
import type { TableState } from '../../table/state.ts';
import { stemsOf } from '../../table/world/finnish.ts';
import { t } from '../../words/t.ts';
import { seatName } from '../context/names.ts';

export interface Veil {
  person(seat: Id): string;
  /** For anything that people typed, since "Ben’s dog" gives Ben away too. */
  text(typed: string): string;
}

export const unveiled = (state: TableState): Veil => ({ person: (seat) => seatName(state, seat), text: String });

const WORD = /[\p{L}\p{M}\p{N}]+|\p{Extended_Pictographic}/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const NO_NAMES = ['a', 'the', 'of', 's', 'gm', 'st', 'pj', 'tk'];

/** Numbers the seats, and puts that number for each word of any name that one has had. */
export function veiled({ state, standing }: History): Veil {
  const seats = Object.keys(state.seats);
  const person = (seat: Id): string => t('Player {n}', { n: seats.indexOf(seat) + 1 });
  const owners = new Map<string, Id>();
  for (const event of standing) {
    if (!SeatAdded.is(event) && !SeatRenamed.is(event)) continue;
    const seat = 'seat' in event.body ? (event.body.seat as Id) : event.makes;
    for (const word of plain(event.body.name).match(WORD) ?? []) {
      if (!NO_NAMES.includes(word) && !/^\d+$/.test(word)) owners.set(word, seat);
    }
  }
  // Where words have no spaces between them, the whole run that holds a name goes.
  const unspaced = [...owners.keys()].filter((name) => UNSPACED.test(name.normalize()));
  const hide = (typed: string): string => {
    const word = plain(typed);
    const name = unspaced.find((one) => word.includes(one)) ?? word;
    // "Benin koira" gives Ben away too.
    const stems = /^\p{Lu}/u.test(typed) ? stemsOf(word) : [];
    const seat = [name, ...stems].map((one) => owners.get(one)).find(Boolean);
    return seat ? person(seat) : typed;
  };
  return { person, text: (typed) => typed.replace(WORD, hide) };
}

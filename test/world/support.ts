import { d0Lore } from '../../src/games/d0/lore.ts';
import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { suggest } from '../../src/games/fantasy/conflict/dividing.ts';
import { writeNote } from '../../src/table/notes.ts';
import { pagesOf } from '../../src/table/world/pages.ts';
import { fantasyLore } from '../../src/ui/fantasy/words/lore.ts';

export const pages = ({ state, log }) => pagesOf(state, log.standing, state.game === 'd0' ? d0Lore : fantasyLore);

export const pageOf = (phone, id) => pages(phone).find((page) => page.id === id);

export const note = (phone, title, text = '', topic = 'place') =>
  phone.act(writeNote({ topic, title, text, removed: false }));

/** Gives the id of the answer. */
export function bargain(phone, conflict, words, reply, change = null) {
  const [{ by, target }] = phone.state.conflicts[conflict].outcome.shares;
  phone.act(suggest(conflict, by, target, words, change));
  return phone.act(answer(conflict, by, target, reply));
}

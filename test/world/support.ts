import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { suggest } from '../../src/games/fantasy/conflict/dividing.ts';
import { writeNote } from '../../src/table/notes.ts';
import { storyOf } from '../../src/table/story/story.ts';
import { pagesOf } from '../../src/table/world/pages.ts';
import { wording } from '../../src/ui/context/names.ts';
import { recapOf } from '../../src/ui/story/recap.ts';
import { rulesOf } from '../campaign/support.ts';

export const pages = (phone) => pagesOf(phone.state, rulesOf(phone), wording);

export const pageOf = (phone, id) => pages(phone).find((page) => page.id === id);

export const note = (phone, title, text = '', topic = 'place') =>
  phone.act(writeNote({ topic, title, text, removed: false }));

/** Gives the id of the answer. */
export function bargain(phone, conflict, words, reply, change = null) {
  const [{ by, target }] = phone.state.conflicts[conflict].outcome.shares;
  phone.act(suggest(conflict, by, target, words, change));
  return phone.act(answer(conflict, by, target, reply));
}

export const story = (phone, session) => storyOf(phone.state, rulesOf(phone), session, wording);

export const recap = (phone, session, namesPlayers) =>
  recapOf(phone.state, rulesOf(phone), story(phone, session), namesPlayers);

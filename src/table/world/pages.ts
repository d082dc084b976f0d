import type { TableEvent } from '../../log/event.ts';
import type { Id } from '../../log/ids.ts';
import { plain } from '../../log/text.ts';
import { noteTitle } from '../note-title.ts';
import { seatName, type TableState } from '../state.ts';
import { type Life, livesIn, newLife } from './lives.ts';
import type { Lore, Person } from './lore.ts';
import type { Page } from './page.ts';

/** Those it has had or been given, but for any that was dropped. */
function aliasesOf(state: TableState, id: Id, name: string, { names }: Life): string[] {
  const all = [...names].filter((old) => old && old !== name).map((old) => ({ name: old, kept: true }));
  const latest = new Map([...all, ...(state.pages[id]?.names ?? [])].map((one) => [plain(one.name), one]));
  if (latest.size > 0) latest.delete(plain(name));
  return [...latest.values()].flatMap((one) => (one.kept ? one.name : []));
}

/**
 * Every page of a table, from its standing events and the state that they give. A page holds names and numbers rather
 * than references to seats and sessions, so it can outlive its log: see age/.
 */
export function pagesOf<State extends TableState>(
  state: State,
  standing: readonly TableEvent[],
  lore: Lore<State>,
): Page[] {
  const lives = livesIn(state, standing, lore);
  const sheets = lore.people(state);
  const hasSheet = new Set(sheets.map(({ id }) => id));
  const remembered = [...lives.values()].flatMap(({ past }): Person | [] =>
    past?.form === 'character' && !hasSheet.has(past.id) ? { ...past, seat: null } : [],
  );
  const people = [...remembered, ...sheets];
  const isPerson = new Set(people.map(({ id }) => id));
  const places = new Map(Object.keys(state.sessions).map((id, at) => [id, at]));

  const lived = (id: Id, name: string, seat: Id | null = null): Omit<Page, 'topic' | 'form' | 'words'> => {
    const life = lives.get(id) ?? newLife();
    if (seat && state.seats[seat]) life.seats.add(seat);
    return {
      ...{ id, name, part: '', aim: '', traits: [], story: life.story },
      aliases: aliasesOf(state, id, name, life),
      players: [...new Set([...(life.past?.players ?? []), ...[...life.seats].map((one) => seatName(state, one))])],
      sessions: [...life.sessions.values()].sort((a, b) => (places.get(a.id) ?? -1) - (places.get(b.id) ?? -1)),
      met: [...life.met].filter((other) => other !== id && isPerson.has(other)),
    };
  };
  const characters = people.map(({ id, name, seat, part = lives.get(id)?.past?.part ?? '', aim, traits }): Page => {
    const words = state.pages[id]?.words?.value ?? '';
    return { ...lived(id, name, seat), topic: 'person', form: 'character', words, part, aim, traits };
  });
  const notes = Object.values(state.notes)
    .filter(({ value }) => !value.removed)
    .map(({ id, value }): Page => {
      const { topic, title, text } = value;
      return { ...lived(id, noteTitle(value)), topic, form: title ? 'note' : 'jotting', words: text };
    });
  return [...characters, ...notes];
}

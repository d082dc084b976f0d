// One pass over the log, with no fold: a replay of a long table takes too long for opening a page.

import type { TableEvent } from '../../log/event.ts';
import type { Id } from '../../log/ids.ts';
import { PagesCarried } from '../age/pages.ts';
import { EpilogueWritten } from '../ending/ending.ts';
import { NoteEdited, NoteWritten } from '../notes.ts';
import { SessionEnded, SessionStarted } from '../sessions.ts';
import type { TableState } from '../state.ts';
import type { Lore, Scribe } from './lore.ts';
import type { Beat, Page, When } from './page.ts';

/** What the log holds of one character or note. */
export interface Life {
  names: Set<string>;
  seats: Set<Id>;
  sessions: Map<Id, When>;
  met: Set<Id>;
  story: Beat[];
  /** The page as it came from an earlier table. */
  past?: Page;
}

export const newLife = (): Life => ({
  names: new Set(),
  seats: new Set(),
  sessions: new Map(),
  met: new Set(),
  story: [],
});

export function livesIn<State extends TableState>(
  state: State,
  standing: readonly TableEvent[],
  lore: Lore<State>,
): Map<Id, Life> {
  const lives = new Map<Id, Life>();
  const readers = new Map<string, (body: never, event: TableEvent) => void>();
  const running = new Set<Id>();
  const traits = new Map<Id, string>();
  let event: TableEvent;

  const lifeOf = (id: Id): Life => lives.get(id) ?? (lives.set(id, newLife()).get(id) as Life);
  const sessionNow = (): Id | undefined => {
    const here = [...running].flatMap((id) => state.sessions[id] ?? []).filter(({ table }) => table === event.table);
    return (here.findLast(({ present }) => present.includes(event.seat ?? '')) ?? here.at(-1))?.id;
  };
  const attend = (page: Id, id = sessionNow()): When | undefined => {
    const session = state.sessions[id ?? ''];
    if (!session) return undefined;
    const when = { id: session.id, number: session.number, from: session.from };
    lifeOf(page).sessions.set(session.id, when);
    return when;
  };
  const scribe: Scribe = {
    on: (kind, read) => readers.set(kind.type, read),
    named: (page, name) => lifeOf(page).names.add(name),
    played: (character, seat) => seat && lifeOf(character).seats.add(seat),
    met(characters, session) {
      for (const character of characters) {
        attend(character, session);
        for (const other of characters) if (other !== character) lifeOf(character).met.add(other);
      }
    },
    tell: (character, beat, session) =>
      lifeOf(character).story.push({ ...beat, id: event.id, when: attend(character, session) }),
    given: (trait, words) => traits.set(trait, words),
    trait(character, trait, words, session) {
      const was = traits.get(trait) ?? '';
      traits.set(trait, words);
      const { met, sessions, story } = lifeOf(character);
      const hasPlayed = met.size + story.length > 0 || [...sessions.keys()].some((id) => !running.has(id));
      if (hasPlayed && was !== words) scribe.tell(character, { kind: 'trait', words, was }, session);
    },
  };

  scribe.on(SessionStarted, (_, { makes }) => running.add(makes));
  scribe.on(SessionEnded, ({ session }) => running.delete(session));
  scribe.on(PagesCarried, ({ pages }) => {
    for (const { page: past } of pages.filter(({ page }) => !lives.has(page.id))) {
      const { id, name, aliases, met, story } = past;
      const sessions = new Map(past.sessions.map((when) => [when.id, when]));
      const names = new Set([...aliases, past.form === 'jotting' ? '' : name]);
      lives.set(id, { ...newLife(), past, names, sessions, met: new Set(met), story: [...story] });
    }
  });
  scribe.on(NoteWritten, ({ title }, { id }) => {
    scribe.named(id, title);
    attend(id);
  });
  scribe.on(NoteEdited, ({ note, value }) => scribe.named(note, value.title));
  scribe.on(EpilogueWritten, ({ session, character, text }, { id }) => {
    const stands = state.endings[session]?.epilogues[character]?.version === id;
    if (stands && text) scribe.tell(character, { kind: 'epilogue', words: text }, session);
  });
  lore.read(state, scribe);
  for (event of standing) readers.get(event.type)?.(event.body as never, event);
  return lives;
}

// What a table did to the world, in people's own words. A secret is in no log until it is revealed, so none is here.

import type { Id } from '../../log/ids.ts';
import type { Other } from '../bring.ts';
import { factsOf } from '../ending/ending.ts';
import type { TableState } from '../state.ts';
import { livesIn } from '../world/lives.ts';
import type { Lore } from '../world/lore.ts';
import type { Beat } from '../world/page.ts';

export interface Tiding {
  id: Id;
  kind: Beat['kind'] | 'fact';
  /** Whose it is. A fact is nobody's. */
  character?: Id;
  /** Who won comes first. */
  names: string[];
  words: string;
}

function beatsOf<State extends TableState>(
  { state, standing }: Other<State>,
  lore: Lore<State>,
  wanted: (beat: Beat) => boolean,
): Tiding[] {
  const names = new Map(lore.people(state).map(({ id, name }) => [id, name]));
  const found = new Map<string, Tiding>();
  for (const [character, { story, past }] of livesIn(state, standing, lore)) {
    const name = names.get(character) ?? past?.name ?? '';
    for (const { id, kind, words, names = [name] } of story.filter(wanted)) {
      // Everyone in it has the beat, and the winner's has the words that came true.
      if (!found.has(id) || names[0] === name) found.set(id, { id, kind, character, names, words });
    }
  }
  return [...found.values()];
}

const factsIn = ({ notes }: TableState, ids: readonly Id[]): Tiding[] =>
  ids.flatMap((id) => {
    const note = notes[id]?.value;
    return note && !note.removed ? { id, kind: 'fact', names: [], words: note.text || note.title } : [];
  });

/** A table's own bargains and facts for the hall, the latest first. None, if it keeps itself off the display. */
export function hallTidings<State extends TableState>(
  table: Other<State>,
  lore: Lore<State>,
): (Tiding & { time: number })[] {
  const { state, standing } = table;
  if (state.convention.hidden) return [];
  const times = new Map(standing.flatMap((event) => (event.table === table.table ? [[event.id, event.time]] : [])));
  const facts = Object.keys(state.sessions).flatMap((id) => factsOf(state, id).map(({ note }) => note.id));
  return [...beatsOf(table, lore, ({ kind }) => kind === 'accepted' || kind === 'auction'), ...factsIn(state, facts)]
    .filter(({ id }) => times.has(id))
    .map((tiding) => ({ ...tiding, time: times.get(tiding.id) ?? 0 }))
    .sort((a, b) => b.time - a.time);
}

const TOLD_ON: readonly Beat['kind'][] = ['accepted', 'refused', 'auction', 'epilogue'];

/** What each table of the slot before did, as a table that was sent out after them can read it. */
export function earlierTidings<State extends TableState>(
  table: Other<State>,
  lore: Lore<State>,
): { name: string; tidings: Tiding[] }[] {
  return (table.state.convention.origin?.earlier ?? []).map(({ name, sessions, facts }) => {
    const beats = beatsOf(table, lore, ({ kind, when }) => TOLD_ON.includes(kind) && sessions.includes(when?.id ?? ''));
    const epiloguesLast = beats.sort((a, b) => +(a.kind === 'epilogue') - +(b.kind === 'epilogue'));
    return { name, tidings: [...epiloguesLast, ...factsIn(table.state, facts)] };
  });
}

import type { NewEvent } from '../../log/kind.ts';
import type { Other } from '../bring.ts';
import { lookOf } from '../faces/face.ts';
import type { TableState } from '../state.ts';
import type { Lore } from '../world/lore.ts';
import type { When } from '../world/page.ts';
import { pagesOf } from '../world/pages.ts';
import { PagesCarried } from './pages.ts';

/** A page keeps its latest beats only, so that the new log is small however long the old one was. */
export const BEATS_CARRIED = 40;
const PAGES_AN_EVENT = 100;

function inBatches<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** Every page of a table, as events for a fresh one. */
export function carryPages<State extends TableState>({ state, standing }: Other<State>, lore: Lore<State>): NewEvent[] {
  const dated = (when: When): When => ({ ...when, from: when.from ?? state.name });
  const carried = pagesOf(state, standing, lore).map((page) => {
    const { id, sessions, story } = page;
    const latest = story.slice(-BEATS_CARRIED).map((beat) => ({ ...beat, when: beat.when && dated(beat.when) }));
    return {
      page: { ...page, sessions: sessions.map(dated), story: latest },
      version: (state.notes[id] ?? state.pages[id]?.words)?.version ?? id,
      ...lookOf(state, id),
      unlinked: state.pages[id]?.unlinked ?? [],
    };
  });
  return inBatches(carried, PAGES_AN_EVENT).map((pages) => PagesCarried.create({ from: state.name, pages }));
}

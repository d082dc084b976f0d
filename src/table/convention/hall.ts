// What a table did to the world, in people's own words. A secret is in no log until it is revealed, so none is here.
import type { Id } from '../../log/ids.ts';
import type { GameRules } from '../game.ts';
import type { TableState } from '../state.ts';
import { type Moment, storiesOf, type Wording } from '../story/story.ts';

export type HallItem = Pick<Moment, 'id' | 'kind' | 'who' | 'names' | 'words'>;

/** A table's own bargains and facts, the latest first. None, if it keeps itself off the display. */
export function hallItems(state: TableState, game: GameRules, wording: Wording): Moment[] {
  if (state.convention.hidden) return [];
  return storiesOf(state, game, wording)
    .flatMap(({ moments }) => moments.filter(({ kind }) => ['accepted', 'auction', 'fact'].includes(kind)))
    .map((moment) => ({ ...moment, words: moment.attempts?.[0] ?? moment.words }))
    .sort((a, b) => b.time - a.time);
}

const TOLD_ON: readonly Moment['kind'][] = ['accepted', 'refused', 'auction', 'epilogue'];

/** What each table of the slot before did, as a table that was sent out after them reads it from its pages. */
export function earlierItems({ convention, pages, notes }: TableState): { name: string; items: HallItem[] }[] {
  return (convention.origin?.earlier ?? []).map(({ name, sessions, facts }) => {
    const found = new Map<Id, HallItem>();
    for (const page of Object.values(pages).flatMap(({ past }) => past ?? [])) {
      for (const { id, kind, words, when, names = [page.name] } of page.story) {
        if (!TOLD_ON.includes(kind) || !sessions.includes(when?.id ?? '')) continue;
        // Everyone in it has the moment, and the winner's has the words that came true.
        if (!found.has(id) || names[0] === page.name) found.set(id, { id, kind, who: [page.id], names, words });
      }
    }
    const known = facts.flatMap((id): HallItem | [] => {
      const note = notes[id]?.value;
      return note && !note.removed ? { id, kind: 'fact', who: [], names: [], words: note.text || note.title } : [];
    });
    const epiloguesLast = [...found.values()].sort((a, b) => +(a.kind === 'epilogue') - +(b.kind === 'epilogue'));
    return { name, items: [...epiloguesLast, ...known] };
  });
}

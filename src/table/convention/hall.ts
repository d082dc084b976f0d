// What a table did to the world, in people's own words. A secret is in no log until it is revealed, so none is here.
import { TableBrought } from '../../log/directives.ts';
import type { Id } from '../../log/ids.ts';
import type { History } from '../../log/log.ts';
import type { GameRules } from '../game.ts';
import { SnapshotArrived } from '../snapshot/arrival.ts';
import type { TableState } from '../state.ts';
import { type Moment, storiesOf, type Wording } from '../story/story.ts';
import { allTies, type Thinned, thinned } from '../story/ties.ts';
import { HallChosen } from './events.ts';

export type HallItem = Pick<Moment, 'id' | 'kind' | 'who' | 'names' | 'words'>;

/** A table's own bargains and facts, the latest first, once it has said yes. That is no yes from a table it brought in. */
export function hallItems({ table, state }: History<TableState>, game: GameRules, wording: Wording): Moment[] {
  if (state.convention.hidden) return [];
  return storiesOf(state, game, wording)
    .filter(({ stage }) => (state.sessions[stage]?.table ?? stage) === table)
    .flatMap(({ moments }) => moments.filter(({ kind }) => ['accepted', 'auction', 'fact'].includes(kind)))
    .map((moment) => ({ ...moment, words: moment.attempts?.[0] ?? moment.words }))
    .sort((a, b) => b.time - a.time);
}

/** The tables that had said yes by the time that they last came home. */
export function cameHomeShown({ standing }: History): Set<Id> {
  const answers = new Map(standing.filter(HallChosen.is).map(({ table, body }) => [table, body.hidden]));
  return new Set([...answers].flatMap(([table, hidden]) => (hidden ? [] : table)));
}

/** Whether the hall may show a character or a session: not if it was named or played at one of the `hidden` tables. */
function shownIn({ table: world, standing, state }: History<TableState>, hidden: readonly Id[]): (id: Id) => boolean {
  const tables = new Set(hidden);
  const isHidden = new Map(standing.map(({ id, table }) => [id, tables.has(table)]));
  for (const { id, body } of standing.filter(TableBrought.is))
    if (isHidden.get(id)) for (const brought of body.events) isHidden.set(brought, true);
  // A name whose writing is in no event here counts as written where it first arrived.
  for (const { id, body } of standing.filter(SnapshotArrived.is))
    for (const { name } of body.characters)
      if (name && !isHidden.has(name.version)) isHidden.set(name.version, isHidden.get(id) ?? true);
  return (id) => {
    if (id === world || state.convention.sent[id]) return !tables.has(id);
    const name = state.characters[id]?.name;
    // One with no name would go by its player's.
    return name?.value !== '' && isHidden.get(name?.version ?? id) === false;
  };
}

/** The characters of the world's open List entries. */
export function hallList(world: History<TableState>, game: GameRules, hidden: readonly Id[]): Id[] {
  const isShown = shownIn(world, hidden);
  return (game.list?.(world.state) ?? []).flatMap(({ character, crossed }) =>
    !crossed && isShown(character) ? character : [],
  );
}

/** The ties of the world, and of the tables that have come home. */
export const hallWeb = (world: History<TableState>, game: GameRules, hidden: readonly Id[]): Thinned =>
  thinned(allTies(world.state, game, shownIn(world, hidden)));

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

import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import { type Action, refuse } from '../../../log/gate.ts';
import { effectId, type Id } from '../../../log/ids.ts';
import { defineKind, need } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { sessionOf } from '../../../table/sessions.ts';
import type { FantasyState } from '../state.ts';
import { crossOff, isCrossed } from './entries.ts';

export const EntriesAdded = defineKind({
  type: 'list.add',
  label: say('kind.list.add'),
  schema: v.object({ entries: field.list(v.object({ character: field.id, crossed: v.boolean() })) }),
  holds: (state: FantasyState, { entries }) => entries.every(({ character }) => state.characters[character]?.named),
  apply(state: FantasyState, { entries }, { id: cause, time }): void {
    for (const [at, { character, crossed }] of entries.entries()) {
      const id = effectId(cause, at);
      // A character's card can have brought it ahead.
      if (!state.list.some((held) => held.id === id)) state.list.push({ id, character, cause, time, conflict: null });
      if (crossed) crossOff(state, id, { cause, why: 'hand', session: null, conflict: null });
    }
  },
});

/** Names a neighbour, not a position, so that it means the same among entries added elsewhere. */
export const EntryMoved = defineKind({
  type: 'list.move',
  label: say('kind.list.move'),
  schema: v.object({ entry: field.effect, to: v.picklist(['before', 'after']), other: field.effect }),
  apply(state: FantasyState, { entry, to, other }): void {
    const moved = need(state.list.find(({ id }) => id === entry));
    const rest = state.list.filter((held) => held !== moved);
    const at = rest.indexOf(need(rest.find(({ id }) => id === other)));
    state.list = rest.toSpliced(to === 'before' ? at : at + 1, 0, moved);
  },
});

export const EntryCrossed = defineKind({
  type: 'list.cross',
  label: say('kind.list.cross'),
  schema: v.object({ entry: field.effect, session: v.nullable(field.id) }),
  apply(state: FantasyState, { entry, session }, { id }): void {
    crossOff(state, entry, { cause: id, why: 'hand', session, conflict: null });
  },
});

export const EntryRestored = defineKind({
  type: 'list.restore',
  label: say('kind.list.restore'),
  schema: v.object({ entry: field.effect, saw: field.list(field.id) }),
  effect: ({ entry, saw }) => `restore ${entry} ${saw}`,
  apply(state: FantasyState, { entry, saw }): void {
    state.crosses[entry] = (state.crosses[entry] ?? []).filter(({ cause }) => !saw.includes(cause));
  },
});

export const addEntry =
  (character: Id): Action<FantasyState> =>
  (state) =>
    state.characters[character]?.named
      ? [EntriesAdded.create({ entries: [{ character, crossed: false }] })]
      : refuse('nameless', say('list.nameless'));

/** Past the next entry that is not crossed off. */
export const moveEntry =
  (entry: Id, way: 'up' | 'down'): Action<FantasyState> =>
  (state) => {
    const open = state.list.filter(({ id }) => id === entry || !isCrossed(state, id));
    const other = open[open.findIndex(({ id }) => id === entry) + (way === 'up' ? -1 : 1)];
    if (!other) return refuse('at-end', say('list.at-end', { way }));
    return [EntryMoved.create({ entry, to: way === 'up' ? 'before' : 'after', other: other.id })];
  };

export const crossEntry =
  (entry: Id): Action<FantasyState> =>
  (state, actor) => {
    if (!state.list.some(({ id }) => id === entry)) return refuse('no-entry', say('list.no-entry'));
    return isCrossed(state, entry)
      ? refuse('crossed', say('list.crossed'))
      : [EntryCrossed.create({ entry, session: sessionOf(state, actor.seat)?.id ?? null })];
  };

export const restoreEntry =
  (entry: Id): Action<FantasyState> =>
  (state) =>
    isCrossed(state, entry)
      ? [EntryRestored.create({ entry, saw: (state.crosses[entry] ?? []).map(({ cause }) => cause) })]
      : refuse('not-crossed', say('list.not-crossed'));

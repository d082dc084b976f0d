import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, refuse } from '../../log/gate.ts';
import { defineKind } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import * as own from './fields.ts';
import { MODELS, type Model, type Numbers, PERCENTILE, usualNumbers } from './models.ts';
import type { Column, D0State } from './state.ts';

/** A trait of another table's column sits in the last one. */
export const columnOf = ({ columns, movedTo }: D0State, id: string): Column =>
  columns.find((column) => column.id === id) ??
  columns.find((column) => column.id === movedTo[id]) ??
  (columns.at(-1) as Column);

/** By its place. A table with fewer has the rest in its last. */
export const columnAt = ({ columns }: D0State, at: number): Column => columns[at] ?? (columns.at(-1) as Column);

/** What takes a removed column's traits: the one before it, or after the first. Adding a column never changes that. */
export function heirOf({ columns }: D0State, id: string): Column | undefined {
  const at = columns.findIndex((column) => column.id === id);
  return columns[at - 1] ?? columns[at + 1];
}

export const numbersOf = ({ rate, numbers }: Column): Numbers => ({ ...usualNumbers(rate), ...numbers });

export const ModelChosen = defineKind({
  type: 'option.model',
  label: say('kind.d0.option.model'),
  schema: v.object({ model: v.picklist(MODELS) }),
  homeOnly: true,
  apply(state: D0State, { model }): void {
    state.model = model;
  },
});

export const IncomeSet = defineKind({
  type: 'option.points',
  label: say('kind.d0.option.points'),
  schema: v.object({ points: field.whole(0, own.LIMITS.rate) }),
  homeOnly: true,
  apply(state: D0State, { points }): void {
    state.pointsPerFrame = points;
  },
});

export const ColumnSet = defineKind({
  type: 'option.column',
  label: say('kind.d0.option.column'),
  schema: v.object({
    id: own.column,
    name: field.name,
    rate: own.rate,
    numbers: v.object({
      under: v.exactOptional(field.whole(1, PERCENTILE + 1)),
      cost: v.exactOptional(own.points),
      chosen: v.exactOptional(own.points),
      die: v.exactOptional(own.face),
    }),
  }),
  homeOnly: true,
  apply(state: D0State, column): void {
    const at = state.columns.findIndex(({ id }) => id === column.id);
    state.columns[at < 0 ? state.columns.length : at] = column;
  },
});

export const ColumnRemoved = defineKind({
  type: 'option.uncolumn',
  label: say('kind.d0.option.uncolumn'),
  schema: v.object({ column: own.column, into: v.optional(own.column) }),
  effect: ({ column }) => `uncolumn ${column}`,
  homeOnly: true,
  apply(state: D0State, { column, into }): void {
    const moved = Object.keys(state.movedTo).filter((id) => state.movedTo[id] === column);
    if (into) for (const id of [...moved, column]) state.movedTo[id] = into;
    // Two phones can each remove one of the last two.
    if (state.columns.length > 1) state.columns = state.columns.filter(({ id }) => id !== column);
  },
});

export const chooseModel =
  (model: Model): Action<D0State> =>
  (state) =>
    state.model === model ? [] : [ModelChosen.create({ model })];

export const setIncome =
  (points: number): Action<D0State> =>
  () => [IncomeSet.create({ points })];

/** With no id, adds one. */
export const setColumn =
  (column: Omit<Column, 'id'>, id?: string): Action<D0State> =>
  ({ columns }, actor) => {
    if (columns.some((other) => other.id !== id && plain(other.name) === plain(column.name))) {
      return refuse('same-name', say('d0.same-column'));
    }
    if (column.numbers.die === 1) return refuse('invalid', say('d0.one-side'));
    if (!id && columns.length >= own.LIMITS.columns) {
      return refuse('too-many', say('d0.many-columns', { n: own.LIMITS.columns }));
    }
    return [ColumnSet.create({ ...column, id: id ?? actor.newId() })];
  };

export const removeColumn =
  (column: string): Action<D0State> =>
  (state) =>
    state.columns.length > 1
      ? [ColumnRemoved.create({ column, into: heirOf(state, column)?.id })]
      : refuse('last', say('d0.last-column'));

// What things are called on this phone: the app's own defaults in its language, and typed names as they are.

import { traitOf } from '../../games/d0/sheet.ts';
import type { SheetWords } from '../../games/d0/sheet-text.ts';
import { type Character, type Column, type D0State, emptyD0 } from '../../games/d0/state.ts';
import type { Id } from '../../log/ids.ts';
import { calledBy } from '../../table/character/record.ts';
import { format, t, translate } from '../../words/t.ts';
import { traitName } from '../context/names.ts';

export const characterName = ({ name }: Character): string => format(calledBy(name.value));

export function traitCalled(state: D0State, character: Id, trait: Id): string {
  const owner = state.characters[character];
  const name = traitOf(owner, trait)?.value.name;
  return name ? traitName(owner, name) : t('a trait');
}

export const columnName = ({ id, name }: Pick<Column, 'id' | 'name'>): string =>
  emptyD0().columns.some((usual) => usual.id === id && usual.name === name) ? translate(name) : name;

export const sheetWords = (): SheetWords => ({
  how: t('how', { context: 'attribute' }),
  why: t('why', { context: 'attribute' }),
  name: t('Name'),
  traits: t('Traits'),
  column: columnName,
});

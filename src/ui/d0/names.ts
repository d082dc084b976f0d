// What things are called on this phone: the app's own defaults in its language, and typed names as they are.
import { called, traitOf } from '../../games/d0/sheet.ts';
import type { SheetWords } from '../../games/d0/sheet-text.ts';
import { type Character, type Column, type D0State, emptyD0 } from '../../games/d0/state.ts';
import type { Id } from '../../log/ids.ts';
import { stored } from '../../log/message.ts';
import { format, t, translate } from '../../words/t.ts';

export const characterName = (character: Pick<Character, 'name'> | undefined): string => format(called(character));

export const nameOf = (state: D0State, character: Id): string => characterName(state.characters[character]);

export const traitName = (state: D0State, character: Id, trait: Id): string =>
  traitOf(state.characters[character], trait)?.value.name ?? t('a trait');

export const columnName = ({ id, name }: Pick<Column, 'id' | 'name'>): string =>
  emptyD0().columns.some((usual) => usual.id === id && usual.name === name) ? translate(name) : name;

/** The consequence that is recorded when nobody types one. */
export const WOUNDED: string = stored('Wounded');

export const markText = (text: string): string => (text === WOUNDED ? translate(text) : text);

export const sheetWords = (): SheetWords => ({
  how: t('how', { context: 'attribute' }),
  why: t('why', { context: 'attribute' }),
  name: t('Name'),
  traits: t('Traits'),
  column: columnName,
});

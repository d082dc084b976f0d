import type { Id } from '../../../log/ids.ts';
import type { TableState } from '../../../table/state.ts';
import { t } from '../../../words/t.ts';
import { playerOf } from '../../context/names.ts';

/** What stands in brackets after a character's name on paper. */
export const holderOf = (state: TableState, character: Id): string =>
  state.characters[character]?.left ? t('Free to adopt') : playerOf(state, character);

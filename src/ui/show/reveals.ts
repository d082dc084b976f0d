import type { Id } from '../../log/ids.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import type { Flash, News } from '../context/flash.ts';
import { nameOf } from '../context/names.ts';

export function revealsIn({ before, state, events }: News<TableState>, stage: Id): Flash[] {
  if (before.moments === state.moments) return [];
  return (state.moments[stage] ?? [])
    .filter(({ id, kind }) => kind === 'reveal' && events.some((event) => event.id === id))
    .map(({ who, words, page }) => {
      const [name = ''] = who.map((id) => nameOf(state, id));
      const shown = {
        kind: 'secret' as const,
        who,
        heading: state.notes[page ?? '']?.value.title ? t('A handout') : t('A secret is out'),
      };
      return words ? { ...shown, note: name, text: t('“{words}”', { words }) } : { ...shown, text: name };
    });
}

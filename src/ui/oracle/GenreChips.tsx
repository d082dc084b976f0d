import type { VNode } from 'preact';
import type { Genre } from '../../oracle/decks/decks.ts';
import { t } from '../../words/t.ts';
import { Chips } from '../kit/choices.tsx';

export function GenreChips(props: { chosen: Genre | undefined; onPick(genre: Genre): unknown }): VNode {
  const options: [Genre, string][] = [
    ['fantasy', t('Fantasy', { context: 'kind of story' })],
    ['stars', t('Among the stars')],
    ['today', t('Modern crime and horror')],
  ];
  return <Chips label={t('Kind of story')} options={options} {...props} />;
}

import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { CastRows } from './CastRows.tsx';
import { useD0 } from './use-d0.ts';

export function Panes({ page }: { page: string }): VNode | null {
  const { state } = useD0();
  if (page === 'cast') return null;
  const cast = Object.values(state.characters)
    .filter(({ retired }) => !retired)
    .sort((a, b) => +!a.seat - +!b.seat);
  return (
    <section aria-label={t('Cast')}>
      <h2 class="eyebrow">{t('Cast')}</h2>
      {cast.length === 0 && <p class="soft">{t('Characters show here as they are written.')}</p>}
      <CastRows characters={cast} />
    </section>
  );
}

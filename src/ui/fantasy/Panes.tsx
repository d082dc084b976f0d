import type { VNode } from 'preact';
import { castOf } from '../../games/fantasy/cast.ts';
import { presentAt } from '../../games/fantasy/list/entries.ts';
import { t } from '../../words/t.ts';
import { Rows } from '../kit/Row.tsx';
import { Ledger } from './list/Ledger.tsx';
import { CharacterRow } from './sheet/CharacterRow.tsx';
import { useFantasy } from './use-fantasy.ts';

/** Those in the session come first, and the Me tab has everyone. */
const CAST_SHOWN = 12;

export function Panes({ page }: { page: string }): VNode {
  const { state, session } = useFantasy();
  const present = presentAt(state, session?.id);
  const cast = castOf(state, session?.id).filter(({ seat }) => present.includes(seat));
  return (
    <>
      <section aria-label={t('Cast')}>
        <h2 class="eyebrow">{t('Cast')}</h2>
        {cast.length === 0 && <p class="soft">{t('Characters show here as they are made.')}</p>}
        <Rows>
          {cast.slice(0, CAST_SHOWN).map((sheet) => (
            <CharacterRow key={sheet.id} sheet={sheet} />
          ))}
        </Rows>
        {cast.length > CAST_SHOWN && <p class="soft">{t('and {n} more, under Me', { n: cast.length - CAST_SHOWN })}</p>}
      </section>
      {page !== 'list' && (
        <section aria-label={t('The List')}>
          <h2 class="eyebrow">{t('The List')}</h2>
          {state.list.length > 0 ? <Ledger /> : <p class="soft">{t('Whoever loses a conflict goes on it.')}</p>}
        </section>
      )}
    </>
  );
}

import type { VNode } from 'preact';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { leads } from '../../../table/guide.ts';
import type { Session } from '../../../table/state.ts';
import { t, translate } from '../../../words/t.ts';
import { useTable } from '../../context/use-table.ts';
import { Medal } from '../../faces/Medal.tsx';
import { Button } from '../../kit/Button.tsx';
import { Fold } from '../../kit/Fold.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { deckLook } from '../../oracle/deck-look.ts';
import './opening.css';

/** How the session began. */
export function OpeningCard({ session }: { session: Session }): VNode {
  const { state, seat, open } = useTable<FantasyState>();
  const { drawn, situation } = openingOf(state, session.id);
  const revisit = (
    <Button look="quiet" onClick={() => open(`opening/${drawn.length > 0 ? 'characters' : 'draw'}`)}>
      {t('The draw and the cast')}
    </Button>
  );
  if (!situation?.value && drawn.length === 0) return revisit;
  const draw = (
    <>
      {drawn.length > 0 && (
        <ul class="drawn" aria-label={t('The draw')}>
          {drawn.map((entry) => (
            <li key={entry.id} dir="auto">
              <Medal {...deckLook(entry.table)} name={translate(entry.source)} size="small" />
              {translate(entry.text)}
            </li>
          ))}
        </ul>
      )}
      {revisit}
    </>
  );
  return (
    <Panel title={t('Today’s story')} quiet>
      {situation?.value && (
        <p class="written voice" dir="auto">
          {situation.value}
        </p>
      )}
      {leads(state, session, seat) ? draw : <Fold title={t('The draw')}>{draw}</Fold>}
    </Panel>
  );
}

import type { VNode } from 'preact';
import { runnerOf, showInHall } from '../../table/convention/guest.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { HallChoice } from './HallChoice.tsx';

/** On the Table tab of one that was sent out. It comes with play, so that leaving the hall waits for no download. */
export function ConventionCard(): VNode | null {
  const { state, seat, act, open } = useTable();
  const { origin, hidden } = state.convention;
  return (
    origin && (
      <Panel title={t('Convention')} quiet>
        <Rows>
          <Row
            icon="people"
            title={origin.world}
            detail={t('What came before, and coming home')}
            onClick={() => open('convention')}
          />
        </Rows>
        {!hidden || runnerOf(state, seat) === seat ? (
          <HallChoice checked={!hidden} onChange={(isShown) => act(showInHall(isShown))} />
        ) : (
          <p class="soft">{t('This table is off the hall display, unless whoever runs it says yes.')}</p>
        )}
      </Panel>
    )
  );
}

import type { VNode } from 'preact';
import { runnerOf, showInHall, welcomeLatecomers } from '../../table/convention/guest.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Toggle } from '../kit/choices.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { HallChoice } from './HallChoice.tsx';

/** On the Table tab of one that was sent out. It comes with play, so that leaving the hall waits for no download. */
export function ConventionCard(): VNode | null {
  const { state, seat, act, open } = useTable();
  const { origin, hidden, welcomesLatecomers } = state.convention;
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
        <Toggle
          label={t('Latecomers welcome')}
          detail={t('The hall then offers our free seats while we play')}
          checked={welcomesLatecomers}
          onChange={(welcome) => act(welcomeLatecomers(welcome))}
        />
        {!hidden || runnerOf(state, seat) === seat ? (
          <HallChoice checked={!hidden} onChange={(isShown) => act(showInHall(isShown))} />
        ) : (
          <p class="soft">
            {t('The hall shows only this table’s name and free seats, unless whoever runs it says yes.')}
          </p>
        )}
      </Panel>
    )
  );
}

import type { VNode } from 'preact';
import { keepOffHall } from '../../table/convention/guest.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Toggle } from '../kit/choices.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';

/** On the Table tab of one that was sent out. It comes with play, so that keeping off the hall waits for no download. */
export function ConventionCard(): VNode | null {
  const { state, act, open } = useTable();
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
        <Toggle
          label={t('Keep off the hall display')}
          detail={t('It shows this table’s bargains and facts to the room')}
          checked={hidden}
          onChange={(chosen) => act(keepOffHall(chosen))}
        />
      </Panel>
    )
  );
}

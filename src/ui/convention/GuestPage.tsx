import type { VNode } from 'preact';
import { runnerOf, runTable, showInHall } from '../../table/convention/guest.ts';
import { t } from '../../words/t.ts';
import { seatName } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { Earlier } from './Earlier.tsx';
import { HallChoice } from './HallChoice.tsx';

/** For the people at a table that was sent out. */
export function GuestPage(): VNode {
  const { table, state, seat, act } = useTable();
  const runner = runnerOf(state, seat);
  const { world = '', slot = 1 } = state.convention.origin ?? {};
  const status = table.syncStatus.value;
  return (
    <Screen title={t('Convention')} subtitle={`${tableName(world)} · ${t('Slot {slot}', { slot })}`} back>
      <Panel>
        <p>
          {runner
            ? t('{name} runs this table.', { name: seatName(state, runner) })
            : t('Nobody has said yet that they run this table.')}
        </p>
        {runner === seat ? (
          <HallChoice checked={!state.convention.hidden} onChange={(isShown) => act(showInHall(isShown))} />
        ) : (
          <Button onClick={() => act(runTable())}>{t('I run this table')}</Button>
        )}
      </Panel>
      <Earlier />
      <Panel title={t('Coming home')}>
        <p role="status">
          {status?.isPosted
            ? t('The relay has all that is on this phone. End the session, and the organiser brings the table home.')
            : t(
                'No relay has all that is on this phone. If it stays so, show the organiser the code, or give them the file.',
              )}
        </p>
        <div class="pair">
          <Button onClick={() => go(`show/${table.id}/all`)}>{t('Show code')}</Button>
          <Button onClick={() => go(`file/${table.id}`)}>{t('File')}</Button>
        </div>
        <p class="soft">
          {t('To move to another table, take a seat there, and tap Bring your own character under Me.')}
        </p>
      </Panel>
    </Screen>
  );
}

import type { VNode } from 'preact';
import { isRefusal } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { bringTable } from '../../table/bring.ts';
import { format, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Empty } from '../kit/Panel.tsx';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { useOtherTable } from './use-tables.ts';
import { WholeTable } from './WholeTable.tsx';

export function Preview({ id }: { id: Id }): VNode {
  const { table, state, open } = useTable();
  const tables = useOtherTable(id);
  // Its people must not be matched by name.
  if (state.convention.sent[id]) {
    return (
      <Nothing title={t('That table was sent out from here, and comes home on the board')}>
        <Button onClick={() => open('convention', 'replace')}>{t('Convention')}</Button>
      </Nothing>
    );
  }
  if (tables === 'loading') return <Nothing title={t('Opening that table…')} />;
  if (tables === 'missing') return <Nothing title={t('That table could not be opened on this phone')} />;

  const { other } = tables;
  const [ours, theirs] = [table.log, other.log];
  if (!ours) return <Nothing title={t('Opening that table…')} />;
  if (!other.state.value || !theirs) {
    if (other.unread.value > 0) return <Nothing title={t('That table needs a newer release of the app')} />;
    return (
      <Nothing title={t('That table has not reached this phone yet')}>
        <p>{t('It comes once someone at it has the app open. With no network, ask them to show its code.')}</p>
        <Button onClick={() => go(`scan/${id}`)}>{t('Scan their code')}</Button>
      </Nothing>
    );
  }
  const verdict = bringTable(theirs, {})(state, table.actor, ours);
  if (isRefusal(verdict)) return <Nothing title={format(verdict.reason)} />;

  return <WholeTable pair={{ ...tables, ours, theirs }} />;
}

function Nothing({ title, children }: { title: string; children?: VNode | VNode[] }): VNode {
  return (
    <Screen title={t('Bring in a table')} back>
      <Empty title={title}>{children}</Empty>
    </Screen>
  );
}

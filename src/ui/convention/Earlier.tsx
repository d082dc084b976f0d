import type { VNode } from 'preact';
import { earlierItems } from '../../table/convention/hall.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Panel } from '../kit/Panel.tsx';
import { tableName } from '../kit/table-name.ts';
import { Told } from './Told.tsx';
import './convention.css';

/** What the slot before did to the world, table by table. */
export function Earlier(): VNode | null {
  const { state } = useTable();
  const tables = earlierItems(state).filter(({ items }) => items.length > 0);
  if (tables.length === 0) return null;
  return (
    <Panel title={t('Earlier in this world')}>
      {tables.map(({ name, items }) => (
        <details key={name} class="con-earlier" open={tables.length <= 2}>
          <summary dir="auto">{tableName(name)}</summary>
          {items.map((item) => (
            <Told key={item.id} item={item} state={state} />
          ))}
        </details>
      ))}
    </Panel>
  );
}

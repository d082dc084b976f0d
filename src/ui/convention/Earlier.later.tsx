import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { earlierTidings } from '../../table/convention/tidings.ts';
import { t } from '../../words/t.ts';
import { useKeepsakes } from '../card/use-keepsakes.ts';
import { useTable } from '../context/use-table.ts';
import { Panel } from '../kit/Panel.tsx';
import { Told } from './Told.tsx';
import './convention.css';

/** What the slot before did to the world, table by table. */
export function Earlier(): VNode | null {
  const { table, state } = useTable();
  const { log } = table;
  const lore = useKeepsakes(state.game)?.lore;
  const tables = useMemo(
    () => (log && lore ? earlierTidings(log, lore).filter(({ tidings }) => tidings.length > 0) : []),
    [log, lore],
  );
  if (tables.length === 0) return null;
  return (
    <Panel title={t('Earlier in this world')}>
      {tables.map(({ name, tidings }) => (
        <details key={name} class="con-earlier" open={tables.length <= 2}>
          <summary dir="auto">{name}</summary>
          {tidings.map((tiding) => (
            <Told key={tiding.id} tiding={tiding} state={state} />
          ))}
        </details>
      ))}
    </Panel>
  );
}

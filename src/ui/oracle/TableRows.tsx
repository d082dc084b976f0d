import type { VNode } from 'preact';
import { type TableDraft, titleOf } from '../../oracle/random-table.ts';
import { t } from '../../words/t.ts';
import { finder, Search } from '../history/Search.tsx';
import { Row } from '../kit/Row.tsx';
import { useWhileHere } from '../kit/remembered.ts';
import { LongList } from './LongList.tsx';
import { retoldTitle } from './retold.ts';

const SEARCH_FROM = 9;

export const summaryOf = (table: TableDraft): string =>
  [
    t('{n, plural, one {# row} other {# rows}}', { n: table.rows.length }),
    titleOf(table) === table.name && table.collection,
  ]
    .filter(Boolean)
    .join(' · ');

/** Random tables to pick from, with a search once there are many. */
export function TableRows<Table extends TableDraft>({
  tables,
  onPick,
}: {
  tables: Table[];
  onPick(table: Table): unknown;
}): VNode {
  const [search, setSearch] = useWhileHere('table search', '');
  const matches = finder(search);
  const found = tables.filter((table) => matches(`${retoldTitle(table)} ${table.name} ${table.collection ?? ''}`));
  return (
    <>
      {(tables.length >= SEARCH_FROM || search) && (
        <Search label={t('Find a deck')} query={search} onInput={setSearch} />
      )}
      <LongList items={found}>
        {(table, index) => (
          <Row key={index} title={retoldTitle(table)} detail={summaryOf(table)} onClick={() => onPick(table)} />
        )}
      </LongList>
    </>
  );
}

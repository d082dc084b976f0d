import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type TableDraft, titleOf } from '../../oracle/random-table.ts';
import { Field } from '../kit/Field.tsx';
import { Row } from '../kit/Row.tsx';
import { LongList } from './LongList.tsx';

const SEARCH_FROM = 9;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const summaryOf = (table: TableDraft): string =>
  [counted(table.rows.length, 'row'), titleOf(table) === table.name && table.collection].filter(Boolean).join(' · ');

/** Random tables to pick from, with a search once there are many. */
export function TableRows<Table extends TableDraft>({
  tables,
  onPick,
}: {
  tables: Table[];
  onPick(table: Table): unknown;
}): VNode {
  const [search, setSearch] = useState('');
  const wanted = search.trim().toLowerCase();
  const found = tables.filter(({ name, collection = '' }) => `${name} ${collection}`.toLowerCase().includes(wanted));
  return (
    <>
      {(tables.length >= SEARCH_FROM || search) && <Field label="Find a table" value={search} onInput={setSearch} />}
      <LongList items={found}>
        {(table, index) => (
          <Row key={index} title={titleOf(table)} detail={summaryOf(table)} onClick={() => onPick(table)} />
        )}
      </LongList>
    </>
  );
}

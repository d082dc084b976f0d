import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { cardLabel } from '../../oracle/cards.ts';
import { labelFor, numberingOf } from '../../oracle/numbering.ts';
import { partAndCast, type TableDraft } from '../../oracle/random-table.ts';
import { t, translate } from '../../words/t.ts';
import { finder } from '../history/Search.tsx';
import { Row } from '../kit/Row.tsx';
import { LongList } from './LongList.tsx';
import './oracle.css';

interface Props {
  table: TableDraft;
  asCards?: boolean;
  /** Shows only the rows that hold these words. */
  search?: string;
  first?: number;
  onPick?(index: number): void;
  /** At the end of each row. */
  control?(index: number): ComponentChildren;
}

export function NumberedRows({ table, asCards, search = '', first, onPick, control }: Props): VNode {
  const { ranges } = useMemo(() => numberingOf(table), [table.rows]);
  const matches = finder(search);
  const found = [...table.rows.entries()].filter(([, { text }]) => matches(text));
  return (
    <LongList items={found} label={t('Rows')} first={first}>
      {([index, { text, characters }]) => (
        <Row
          key={index}
          onClick={onPick && (() => onPick(index))}
          title={
            <span class="oracle-row">
              <span class="oracle-number">
                {asCards ? cardLabel(index) : translate(labelFor(table.dice, ranges[index] ?? [0, 0]))}
              </span>{' '}
              <span class="grow">
                <bdi>{text.length > 500 ? `${text.slice(0, 500)}…` : text || t('(nothing)')}</bdi>
                {characters?.map((one, at) => (
                  <div key={at} class="soft">
                    {partAndCast(one).filter(Boolean).join(' · ')}
                  </div>
                ))}
              </span>
            </span>
          }
        >
          {control?.(index)}
        </Row>
      )}
    </LongList>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Fix } from '../../oracle/import/fixes.ts';
import type { ColumnRole } from '../../oracle/import/found.ts';
import { LEGACY_ENCODINGS, type LegacyEncoding } from '../../oracle/import/limits.ts';
import type { ImportRequest, Preview } from '../../oracle/import/read.ts';
import { isPack, numberingOf } from '../../oracle/numbering.ts';
import { type TableDraft, titleOf } from '../../oracle/random-table.ts';
import { rich } from '../../words/rich.ts';

import { format, t } from '../../words/t.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Chips, Toggle } from '../kit/choices.tsx';
import { Panel } from '../kit/Panel.tsx';
import { RolePicker } from '../kit/RolePicker.tsx';
import { Row } from '../kit/Row.tsx';
import { FixSheet } from './FixSheet.tsx';
import { LongList } from './LongList.tsx';
import { NumberedRows } from './NumberedRows.tsx';
import { RowFixes } from './RowFixes.tsx';
import { TableRows } from './TableRows.tsx';

const ROWS_AT_FIRST = 20;

const roleNames = (): Record<ColumnRole, string> => ({
  roll: t('Roll', { context: 'column' }),
  weight: t('Weight'),
  text: t('Text'),
  ignore: t('Ignore'),
});

export type Choices = Pick<ImportRequest, 'asLines' | 'joinColumns' | 'encoding' | 'fixes' | 'roles'>;

export function ImportNotes({ notes, onFix }: Pick<Preview, 'notes'> & Pick<TablesProps, 'onFix'>): VNode {
  return (
    <Panel title={t('{n, plural, one {# thing to check} other {# things to check}}', { n: notes.length })} tone="brass">
      <LongList items={notes} first={4}>
        {({ at, text, line }, index) => (
          <Row key={index} title={format(text)} detail={typeof at === 'number' ? t('Line {at}', { at }) : format(at)}>
            {line && typeof at === 'number' && (
              <Button small class="oracle-fix" onClick={() => onFix({ kind: 'keep', at, text: line })}>
                {t('Make it a row')}
              </Button>
            )}
          </Row>
        )}
      </LongList>
    </Panel>
  );
}

interface TablesProps {
  preview: Preview;
  tables: TableDraft[];
  shown: TableDraft;
  onShow(index: number): void;
  onFix(fix: Fix): void;
  onRole(key: string, role: ColumnRole): void;
  /** Absent until something has been fixed. */
  onUndo?(): void;
}

export function ImportTables({
  preview: { format: readAs, notes, columns },
  tables,
  shown,
  onShow,
  onFix,
  onRole,
  onUndo,
}: TablesProps): VNode {
  const [picking, setPicking] = useState(false);
  const [row, setRow] = useState<number | null>(null);
  const table = tables.indexOf(shown);
  const [title, n] = [<bdi key="title">{titleOf(shown)}</bdi>, shown.rows.length];
  const undo = onUndo && (
    <Button small icon="undo" label={t('Undo the last fix')} onClick={onUndo}>
      {t('Undo')}
    </Button>
  );
  const pick = (picked: TableDraft): void => {
    onShow(tables.indexOf(picked));
    setPicking(false);
  };
  return (
    <Panel title={t('Preview')} aside={undo}>
      <p role="status">
        {isPack(shown.dice)
          ? rich('{title}: {n, plural, one {# row} other {# rows}}, by cards.', { title, n })
          : rich('{title}: {n, plural, one {# row} other {# rows}}, {dice}.', {
              title,
              n,
              dice: numberingOf(shown).dice.label,
            })}{' '}
        <span class="soft">{t('Read as {format}.', { format: readAs })}</span>
        {notes.length > 0 && (
          <strong>
            {' '}
            {t('{n, plural, one {# thing to check below.} other {# things to check below.}}', { n: notes.length })}
          </strong>
        )}
      </p>
      {tables.length > 1 && (
        <Button onClick={() => setPicking(true)}>{t('See all {n} decks', { n: tables.length })}</Button>
      )}
      <RolePicker parts={columns[table] ?? []} names={roleNames()} onPick={onRole} />
      <p class="soft">
        {t('Beside each row: join it to the one above, cut the deck there, or leave it out. Tap a row for more.')}
      </p>
      <NumberedRows
        table={shown}
        first={ROWS_AT_FIRST}
        onPick={setRow}
        control={(index) => <RowFixes table={table} row={index} onFix={onFix} />}
      />
      {row !== null && (
        <FixSheet
          text={shown.rows[row]?.text ?? ''}
          table={table}
          row={row}
          onFix={onFix}
          onClose={() => setRow(null)}
        />
      )}
      {picking && (
        <BottomSheet title={t('Decks in this import')} onClose={() => setPicking(false)}>
          <TableRows tables={tables} onPick={pick} />
        </BottomSheet>
      )}
    </Panel>
  );
}

interface ChoicesProps {
  preview: Preview | undefined;
  choices: Choices;
  onChange(choices: Choices): void;
}

/** Ways to overrule what the importer guessed. */
export function ImportChoices({ preview, choices, onChange }: ChoicesProps): VNode {
  return (
    <Panel title={t('Not right?')}>
      {preview?.sawColumns && (
        <Toggle
          label={t('Join the columns into one entry')}
          checked={!!choices.joinColumns}
          onChange={(joinColumns) => onChange({ ...choices, joinColumns, fixes: [] })}
        />
      )}
      <Toggle
        label={t('Take each line as it stands')}
        checked={!!choices.asLines}
        onChange={(asLines) => onChange({ ...choices, asLines, fixes: [] })}
      />
      {preview?.encoding && (
        <Chips
          label={t('Letters', { context: 'encoding' })}
          options={Object.entries(LEGACY_ENCODINGS).map(([id, name]) => [id as LegacyEncoding, format(name)] as const)}
          chosen={preview.encoding}
          onPick={(encoding) => onChange({ ...choices, encoding })}
        />
      )}
    </Panel>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LEGACY_ENCODINGS, type LegacyEncoding } from '../../oracle/import/limits.ts';
import type { ImportRequest, Preview } from '../../oracle/import/read.ts';
import { numberingOf } from '../../oracle/numbering.ts';
import { type TableDraft, titleOf } from '../../oracle/random-table.ts';
import { count } from '../../table/words.ts';
import { Button } from '../kit/Button.tsx';
import { Card } from '../kit/Card.tsx';
import { Chips, Toggle } from '../kit/choices.tsx';
import { Row } from '../kit/Row.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { LongList } from './LongList.tsx';
import { NumberedRows } from './NumberedRows.tsx';
import { TableRows } from './TableRows.tsx';

export type Choices = Pick<ImportRequest, 'asLines' | 'joinColumns' | 'encoding'>;

export function ImportNotes({ notes }: Pick<Preview, 'notes'>): VNode {
  return (
    <Card title={`${count(notes.length, 'thing')} to check`} tone="brass">
      <LongList items={notes} first={4}>
        {({ at, text }, index) => <Row key={index} title={text} detail={typeof at === 'number' ? `Line ${at}` : at} />}
      </LongList>
    </Card>
  );
}

interface TablesProps {
  preview: Preview;
  tables: TableDraft[];
  shown: TableDraft;
  onShow(index: number): void;
}

export function ImportTables({ preview: { format, notes }, tables, shown, onShow }: TablesProps): VNode {
  const [picking, setPicking] = useState(false);
  const pick = (table: TableDraft): void => {
    onShow(tables.indexOf(table));
    setPicking(false);
  };
  return (
    <Card title="Preview">
      <p role="status">
        <bdi>{titleOf(shown)}</bdi>: {count(shown.rows.length, 'row')}, {numberingOf(shown).dice.label}.{' '}
        <span class="soft">Read as {format}.</span>
        {notes.length > 0 && <strong> {count(notes.length, 'thing')} to check below.</strong>}
      </p>
      {tables.length > 1 && <Button onClick={() => setPicking(true)}>See all {tables.length} tables</Button>}
      <NumberedRows table={shown} first={8} />
      {picking && (
        <Sheet title="Tables in this import" onClose={() => setPicking(false)}>
          <TableRows tables={tables} onPick={pick} />
        </Sheet>
      )}
    </Card>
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
    <Card title="Not right?">
      {preview?.sawColumns && (
        <Toggle
          label="Join the columns into one entry"
          checked={!!choices.joinColumns}
          onChange={(joinColumns) => onChange({ ...choices, joinColumns })}
        />
      )}
      <Toggle
        label="Take each line as it stands"
        checked={!!choices.asLines}
        onChange={(asLines) => onChange({ ...choices, asLines })}
      />
      {preview?.encoding && (
        <Chips
          label="Letters"
          options={Object.entries(LEGACY_ENCODINGS) as [LegacyEncoding, string][]}
          chosen={preview.encoding}
          onPick={(encoding) => onChange({ ...choices, encoding })}
        />
      )}
    </Card>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { withRow } from '../../oracle/library.ts';
import { MAX_WEIGHT, oneLine, type RandomTable, splitCharacters } from '../../oracle/random-table.ts';
import { referenceTo } from '../../oracle/references.ts';
import { t } from '../../words/t.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { useDraft } from '../kit/remembered.ts';
import { toast } from '../kit/toast.tsx';
import { CastFields } from './CastFields.tsx';
import { TableRows } from './TableRows.tsx';
import { keepCopies } from './use-library.ts';

interface Props {
  table: RandomTable;
  /** A sheet for new rows stays open for the next one. */
  index: number | 'new';
  tables: RandomTable[];
  onClose(): void;
}

export function RowSheet({ table, index, tables, onClose }: Props): VNode {
  const place = index === 'new' ? table.rows.length : index;
  const old = table.rows[place];
  // By its words too, since a row's index changes when one above it goes.
  const [typed, setTyped, done] = useDraft(`oracle row ${table.id} ${index} ${old?.text.slice(0, 40) ?? ''}`, {
    text: old?.text ?? '',
    weight: String(old?.weight ?? 1),
    characters: old?.characters?.join(';') ?? '',
  });
  const [referring, setReferring] = useState(false);

  const finish = async (next: RandomTable, said: string): Promise<void> => {
    const told = table.dice && !next.dice ? `${said} ${t('The rows are numbered by weight now.')}` : said;
    if (!(await keepCopies([next], told))) return;
    done();
    if (old) onClose();
  };
  const save = (): unknown => {
    const [text, characters] = [oneLine(typed.text), splitCharacters(typed.characters)];
    if (characters.some((one) => one.startsWith('=')))
      return toast(t('Say who each character is, such as “the ferryman”.'));
    const weight = Number(typed.weight.normalize('NFKC').replace(',', '.'));
    if (!text && old?.text !== '') return toast(t('Write the entry first.'));
    if (!(weight >= 0.001 && weight <= MAX_WEIGHT))
      return toast(t('A weight is a number above 0, up to {most}.', { most: MAX_WEIGHT }));
    const row = { weight, text, ...(characters.length > 0 && { characters }) };
    return finish(withRow(table, place, row), old ? t('Row saved.') : t('Row {n} added.', { n: place + 1 }));
  };
  const refer = (other: RandomTable): void => {
    setTyped({ ...typed, text: `${typed.text.trimEnd()} ${referenceTo(other, table)} `.trimStart() });
    setReferring(false);
  };

  return (
    <BottomSheet title={old ? t('Edit the row') : t('Add a row')} onClose={onClose}>
      <Form onSubmit={save}>
        <Field
          label={t('Entry', { context: 'a row’s words' })}
          lines={3}
          value={typed.text}
          onInput={(text) => setTyped({ ...typed, text })}
          focus={!old}
        />
        <Button look="quiet" small icon={referring ? 'up' : 'down'} onClick={() => setReferring(!referring)}>
          {t('Insert a draw from another deck')}
        </Button>
        {referring && (
          <TableRows
            tables={[...new Map(tables.map((other) => [other.id, other])).values()].filter(({ id }) => id !== table.id)}
            onPick={refer}
          />
        )}
        <Field
          label={t('Weight')}
          hint={t('3 comes up three times as often as 1.')}
          value={typed.weight}
          onInput={(weight) => setTyped({ ...typed, weight })}
          numeric
        />
        <CastFields value={typed.characters} onInput={(characters) => setTyped({ ...typed, characters })} />
        <div class="pair">
          {old && (
            <Button look="danger" onClick={() => finish(withRow(table, place, null), t('Row removed.'))}>
              {t('Remove')}
            </Button>
          )}
          <Button look="primary" submit>
            {old ? t('Save') : t('Add it')}
          </Button>
        </div>
      </Form>
    </BottomSheet>
  );
}

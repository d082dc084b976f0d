import type { VNode } from 'preact';
import { type Numbers, usualNumbers } from '../../../games/d0/models.ts';
import { heirOf, removeColumn, setColumn } from '../../../games/d0/options.ts';
import type { Column } from '../../../games/d0/state.ts';
import { format, t } from '../../../words/t.ts';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { Field, Form } from '../../kit/Field.tsx';
import { useDraft } from '../../kit/remembered.ts';
import { columnName } from '../names.ts';
import { readNumber } from '../read-number.ts';
import { useD0 } from '../use-d0.ts';

const numberLabels = (): [keyof Numbers, string][] => [
  ['under', t('A d100 must be under')],
  ['cost', t('Points, exact or random')],
  ['chosen', t('Points, inexact and chosen')],
  ['die', t('Sides of the cost die')],
];

/** With no column, adds one. */
export function ColumnEditor({ column, onClose }: { column: Column | undefined; onClose(): void }): VNode {
  const { state, table, act, bar } = useD0();
  const [form, setForm, done] = useDraft(`column ${table.id} ${column?.id}`, {
    name: column ? columnName(column) : '',
    rate: String(column?.rate ?? ''),
    numbers: Object.fromEntries(Object.entries(column?.numbers ?? {}).map(([key, value]) => [key, String(value)])),
  });
  const rate = readNumber(form.rate);
  const save = async (): Promise<void> => {
    const typed = Object.entries(form.numbers).filter(([, text]) => text.trim());
    const numbers = Object.fromEntries(typed.map(([key, text]) => [key, readNumber(text)]));
    // A default name that was left alone stays the default, in every phone's own language.
    const name = state.columns.find((each) => columnName(each) === form.name.trim())?.name ?? form.name;
    if (!(await act(setColumn({ name, rate, numbers }, column?.id)))) return;
    done();
    onClose();
  };
  const heir = column && heirOf(state, column.id);
  return (
    <BottomSheet title={column ? columnName(column) : t('A new column')} onClose={onClose}>
      <Form onSubmit={save}>
        <Field
          label={t('Column name')}
          value={form.name}
          onInput={(name) => setForm({ ...form, name })}
          focus={!column}
        />
        <Field
          label={t('Rate, in frames')}
          numeric
          hint={t(
            'A trait that is spent already keeps its timer. The numbers below follow the rate unless you set them.',
          )}
          value={form.rate}
          onInput={(typed) => setForm({ ...form, rate: typed })}
        />
        {numberLabels().map(([key, label]) => (
          <Field
            key={key}
            label={label}
            numeric
            placeholder={rate > 0 ? String(usualNumbers(rate)[key]) : ''}
            value={form.numbers[key] ?? ''}
            onInput={(typed) => setForm({ ...form, numbers: { ...form.numbers, [key]: typed } })}
          />
        ))}
        <Button look="primary" submit>
          {t('Save')}
        </Button>
      </Form>
      {column && (
        <Button
          look="danger"
          barred={format(bar(removeColumn(column.id))?.reason)}
          onClick={() =>
            act(
              removeColumn(column.id),
              t('Its traits are in {column} now.', { column: heir && columnName(heir) }),
            ).then(onClose)
          }
        >
          {t('Remove this column')}
        </Button>
      )}
    </BottomSheet>
  );
}

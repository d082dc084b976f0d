import type { VNode } from 'preact';
import type { TableEvent } from '../../log/event.ts';
import { format, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';

/** What phones without the table's new key have written since it was changed. */
export function HeldChanges(): VNode | null {
  const { table, state } = useTable();
  const oldKey = table.sharing.value?.oldKey;
  const held = oldKey?.held.value ?? [];
  if (!oldKey || held.length === 0) return null;
  const labelOf = ({ type }: TableEvent): string => format(table.log?.kinds.get(type)?.label) ?? t('something newer');
  const phones = [...new Set(held.map(({ device }) => device))].map((device) => {
    const events = held.filter((event) => event.device === device);
    const name = state.seats[state.phones[device] ?? events.at(-1)?.seat ?? '']?.name ?? t('A phone with no seat');
    const detail = t('{n, plural, one {# change} other {# changes}}: {kinds}', {
      n: events.length,
      kinds: [...new Set(events.map(labelOf))],
    });
    return (
      <Row key={device} title={name} detail={detail}>
        <Button small label={t('Accept the changes from {name}', { name })} onClick={() => oldKey.accept(device)}>
          {t('Accept', { context: 'held changes' })}
        </Button>
      </Row>
    );
  });
  return (
    <Panel title={t('Held back')} tone="brass">
      <p>
        {t(
          'These come from phones that do not have the new key. They are kept, and count once that phone takes the new invite or you accept them.',
        )}
      </p>
      <Rows>{phones}</Rows>
      {held.length !== table.record.value.heldSeen && (
        <Button onClick={() => table.label({ heldSeen: held.length })}>{t('Leave them out')}</Button>
      )}
    </Panel>
  );
}

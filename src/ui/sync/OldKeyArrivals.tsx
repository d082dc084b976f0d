import type { VNode } from 'preact';
import type { TableEvent } from '../../log/event.ts';
import { format, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';

/** What has come, since this phone changed the key, from phones that are not known to have the new one. */
export function OldKeyArrivals({ onLook }: { onLook(): void }): VNode | null {
  const { table, state } = useTable();
  const oldKey = table.sharing.value?.oldKey;
  const arrivals = oldKey?.arrivals.value ?? [];
  if (!oldKey || arrivals.length === 0) return null;
  const labelOf = ({ type }: TableEvent): string => format(table.log?.kinds.get(type)?.label) ?? t('something newer');
  const phones = [...new Set(arrivals.map(({ device }) => device))].map((device) => {
    const events = arrivals.filter((event) => event.device === device);
    const name = state.seats[state.phones[device] ?? events.at(-1)?.seat ?? '']?.name ?? t('A phone with no seat');
    const detail = t('{n, plural, one {# change} other {# changes}}: {kinds}', {
      n: events.length,
      kinds: [...new Set(events.map(labelOf))],
    });
    return <Row key={device} title={name} detail={detail} />;
  });
  return (
    <Panel title={t('Came under the old key')} tone="brass">
      <p>
        {t(
          'These arrived after you changed the key, from phones not known to have the new one. They stand unless undone.',
        )}
      </p>
      <Rows>{phones}</Rows>
      <div class="pair">
        <Button onClick={onLook}>{t('Undo in the history')}</Button>
        <Button onClick={() => oldKey.dismiss()}>{t('Got it')}</Button>
      </div>
    </Panel>
  );
}

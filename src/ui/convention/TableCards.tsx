import type { VNode } from 'preact';
import type { BoardRow } from '../../app/convention/convention.ts';
import { isLoopback } from '../../app/joining/hosts.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Panel } from '../kit/Panel.tsx';
import { tableName } from '../kit/table-name.ts';
import { Paper, PrintScreen } from '../print/Paper.tsx';
import { QrCode } from '../sync/QrCode.tsx';
import { useEveryMinute } from '../sync/use-every-minute.ts';
import type { Organising } from './use-convention.ts';

/** A page for `only` one table, or for each that is out. Not for an earlier slot's: the names are used again. */
export function TableCards({ convention, only }: Organising & { only?: string }): VNode {
  const held = convention.rows().filter(({ table }) => table);
  const out = held.filter(({ where }) => where === 'out');
  const latest = Math.max(...out.map(({ sent }) => sent.slot));
  const rows = only ? held.filter(({ sent }) => sent.table === only) : out.filter(({ sent }) => sent.slot === latest);
  const unposted = rows
    .filter(({ table }) => !table?.syncStatus.value?.opensInvite)
    .map(({ sent }) => tableName(sent.name));
  return (
    <PrintScreen>
      <Panel tone={unposted.length > 0 ? 'brass' : undefined}>
        <p role="status">
          {unposted.length > 0
            ? t('Not on a relay yet: {names}. Until then, a card works only with this device at hand.', {
                names: unposted,
              })
            : t('The relay has every table, so the cards work with this device off.')}
        </p>
        <p class="soft">{t('Whoever has a card can read and change that table, and no other.')}</p>
        {isLoopback(location.host) && (
          <p class="soft">{t('This address works only on this computer. Print from the address that phones use.')}</p>
        )}
      </Panel>
      {rows.map((row) => (
        <TableCard key={row.sent.table} row={row} />
      ))}
    </PrintScreen>
  );
}

function TableCard({ row: { sent, table } }: { row: BoardRow }): VNode {
  const [name, { slot }] = [tableName(sent.name), sent];
  const sharing = table?.sharing.value;
  const link = sharing?.link;
  useEveryMinute(() => sharing?.sync.expectNewcomer(), link);
  return (
    <Paper title={name} aside={`${tableName(useTable().state.name)} · ${t('Slot {slot}', { slot })}`}>
      {link ? (
        <QrCode data={link} label={t('Invite code: {name}', { name })} />
      ) : (
        sharing && <p>{t('This table has changed its key. Ask it for the new invite.')}</p>
      )}
      <ol class="con-steps">
        <li>{t('Scan the code with your phone’s camera.')}</li>
        <li>{t('Type your name. If you run the game, tick “I run this table”.')}</li>
        <li>{t('Play. End the session before you leave, and keep the app open a moment.')}</li>
      </ol>
    </Paper>
  );
}

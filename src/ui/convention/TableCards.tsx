import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BoardRow } from '../../app/convention/rows.ts';
import { isLoopback } from '../../app/joining/hosts.ts';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Chips } from '../kit/choices.tsx';
import { Panel } from '../kit/Panel.tsx';
import { tableName } from '../kit/table-name.ts';
import { Paper, PrintScreen } from '../print/Paper.tsx';
import { QrCode } from '../sync/QrCode.tsx';
import { useEveryMinute } from '../sync/use-every-minute.ts';
import { whereAndWhen } from './listing.ts';
import { GmCard, useEnvelopes } from './Scenarios.tsx';
import { type Organising, useHeld } from './use-convention.ts';

/** The rows of every slot or of one, and the choice between those. */
export function useSlotChoice(rows: BoardRow[]): [BoardRow[], VNode | false] {
  const [chosen, setChosen] = useState(0);
  const slots = [...new Set(rows.map(({ sent }) => sent.slot))].sort((a, b) => a - b);
  const choice = slots.length > 1 && (
    <Chips
      label={t('For which slot?')}
      options={[[0, t('Every slot')], ...slots.map((slot) => [slot, t('Slot {slot}', { slot })] as const)]}
      chosen={chosen}
      onPick={setChosen}
    />
  );
  const shown = rows.filter(({ sent }) => !slots.includes(chosen) || sent.slot === chosen);
  return [shown.sort((a, b) => a.sent.slot - b.sent.slot), choice];
}

/** A page for `only` one table, or for each that is out. */
export function TableCards({ convention, only }: Organising & { only?: string }): VNode {
  const [rows, choice] = useSlotChoice(
    convention.rows().filter(({ sent, where }) => (only ? sent.table === only : where === 'out')),
  );
  useHeld(
    convention,
    rows.map(({ sent }) => sent.table),
  );
  const envelopes = useEnvelopes(
    { convention },
    rows.map(({ sent }) => sent),
  );
  const envelopeOf = ({ sent }: BoardRow): TableRuntime | undefined => envelopes.get(sent.scenario?.envelope ?? '');
  const isPosted = (one?: TableRuntime): boolean => one?.syncStatus.value?.opensInvite === true;
  const posted = rows.filter((row) => isPosted(row.table) && (!row.sent.scenario || isPosted(envelopeOf(row)))).length;
  return (
    <PrintScreen>
      {choice}
      <Panel tone={posted < rows.length ? 'brass' : undefined}>
        <p role="status">
          {posted < rows.length
            ? t(
                'The relay has {posted} of {count} tables. Until it has one, its card works only with this device at hand.',
                {
                  posted,
                  count: rows.length,
                },
              )
            : t('The relay has every table, so the cards work with this device off.')}
        </p>
        <p class="soft">{t('Whoever has a card can read and change that table, and no other.')}</p>
        {isLoopback(location.host) && (
          <p class="soft">{t('This address works only on this computer. Print from the address that phones use.')}</p>
        )}
      </Panel>
      {rows.map((row) => row.table && <TableCard key={row.sent.table} row={row} />)}
      {rows.map((row) => (
        <GmCard key={row.sent.table} row={row} envelope={envelopeOf(row)} />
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
    <Paper title={name} aside={tableName(useTable().state.name)}>
      <p class="con-where" dir="auto">
        {[t('Slot {slot}', { slot }), whereAndWhen(sent.listing)].filter(Boolean).join(' · ')}
      </p>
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

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BoardRow } from '../../app/convention/convention.ts';
import { isRefusal } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { undoHomecoming } from '../../table/convention/homecoming.ts';
import { format, listed, locale, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Empty, Panel } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { toast } from '../kit/toast.tsx';
import { useEveryMinute } from '../sync/use-every-minute.ts';
import { useScreenAwake } from '../sync/use-screen-awake.ts';
import { TableMenu } from './TableMenu.tsx';
import { type Organising, useTicks } from './use-convention.ts';

const minutesTo = (time: number): number => Math.ceil((time - Date.now()) / 60_000);

function standing({ where, stage, late, table, heardAt, isBehind }: BoardRow): string {
  if (where === 'home') {
    if (late > 0) return t('Home, but for {late, plural, one {# late change} other {# late changes}}', { late });
    if (isBehind) return t('Home, but some changes are still on its phones');
    return stage === 'playing' ? t('Home, but still playing when last heard') : t('Home', { context: 'come home' });
  }
  if (where === 'given-up') return t('Given up');
  if (!table) return t('Not on this device');
  if (table?.sharing.value?.isKeyOld) return t('This table has changed its key. Ask it for the new invite.');
  if (stage !== 'waiting') return stage === 'playing' ? t('Playing') : t('Finished');
  if (heardAt) return t('Sitting down');
  return table.syncStatus.value?.opensInvite ? t('Ready on the relay') : t('Only on this device');
}

function heard({ heardAt }: BoardRow): string {
  if (!heardAt) return '';
  const minutes = minutesTo(heardAt);
  if (minutes >= 0) return t('Now');
  const ago = new Intl.RelativeTimeFormat(locale(), { style: 'short' });
  return minutes > -120 ? ago.format(minutes, 'minute') : ago.format(Math.ceil(minutes / 60), 'hour');
}

function left({ until }: BoardRow): string {
  if (!until) return '';
  const minutes = minutesTo(until);
  return minutes > 0 ? t('{minutes} min', { minutes }) : t('Time is up');
}

export function Board({ convention }: Organising): VNode {
  const { table, game, state, open, undo } = useTable();
  const [menu, setMenu] = useState<Id | null>(null);
  useScreenAwake();
  useTicks(10_000);
  useEveryMinute(() => convention.checkRelays(), convention);
  const rows = convention.rows();
  const slots = [...new Set(rows.map(({ sent }) => sent.slot))].reverse();
  const isAnyOut = rows.some(({ where }) => where === 'out');
  const opened = rows.find(({ sent }) => sent.table === menu);
  const columns: [string, (row: BoardRow) => string][] = [
    [format(game.runner), ({ gm }) => gm ?? ''],
    [t('Players'), ({ players }) => listed(players)],
    [t('Time left'), left],
    [t('Last heard'), heard],
    [t('Status'), standing],
  ];

  const bringHome = async ({ sent }: BoardRow): Promise<void> => {
    const [{ table: id, home }, name] = [sent, tableName(sent.name)];
    const events = await convention.bringHome(id).catch(() => null);
    if (!events) return toast(t('That table could not be opened on this phone'));
    if (isRefusal(events)) return toast(format(events.reason));
    const takeBack = (): unknown => {
      const undone = home ? undo(events[0]?.id ?? '') : table.act(undoHomecoming(id));
      return isRefusal(undone) && toast(format(undone.reason));
    };
    // Nothing shows what a phone out of reach has done since it last spoke.
    const heardAt = convention.rows().find(({ sent }) => sent.table === id)?.heardAt ?? Date.now();
    const time = new Intl.DateTimeFormat(locale(), { timeStyle: 'short' }).format(heardAt);
    toast(t('“{name}” is home as last heard, at {time}. Anything later is still on its phones.', { name, time }), {
      label: t('Undo'),
      run: takeBack,
    });
  };
  const line = (row: BoardRow): VNode => {
    const { sent, where, stage, late, heardAt } = row;
    const name = tableName(sent.name);
    const isDue = late > 0 || (where === 'out' && stage === 'finished');
    return (
      <tr key={sent.table}>
        <th scope="row" dir="auto">
          {name}
        </th>
        {columns.map(([title, read]) => (
          <td key={title} data-title={title} dir="auto">
            {read(row)}
          </td>
        ))}
        <td>
          <div class="line">
            {(isDue || (where !== 'home' && heardAt !== null)) && (
              <Button
                small
                look={isDue ? 'primary' : undefined}
                label={t('Bring home: {name}', { name })}
                onClick={() => bringHome(row)}
              >
                {t('Bring home')}
              </Button>
            )}
            <Button
              small
              look="quiet"
              icon="more"
              label={t('More: {name}', { name })}
              onClick={() => setMenu(sent.table)}
            />
          </div>
        </td>
      </tr>
    );
  };

  const dock = (
    <div class="con-tools">
      {isAnyOut && (
        <Button icon="print" onClick={() => open('convention/cards')}>
          {t('Table cards')}
        </Button>
      )}
      {rows.length > 0 && (
        <Button icon="screen" onClick={() => window.open(`#/t/${table.id}/hall`, '_blank', 'popup,noopener')}>
          {t('Hall display')}
        </Button>
      )}
      <Button icon="plus" look={isAnyOut ? undefined : 'primary'} onClick={() => open('convention/send')}>
        {t('Send out tables')}
      </Button>
    </div>
  );
  return (
    <Screen title={t('Convention')} subtitle={tableName(state.name)} back dock={dock}>
      {rows.length === 0 && (
        <Empty icon="people" title={t('One world, many tables')}>
          <p>
            {t(
              'Send out small tables from this world, and print a card for each. What they play comes home here, and their guests never get this table’s key.',
            )}
          </p>
        </Empty>
      )}
      {slots.map((slot) => (
        <Panel key={slot} title={t('Slot {slot}', { slot })} quiet>
          <table class="con-board">
            <thead>
              <tr>
                {[t('Table'), ...columns.map(([title]) => title)].map((title) => (
                  <th key={title} scope="col">
                    {title}
                  </th>
                ))}
                <td />
              </tr>
            </thead>
            <tbody>{rows.filter(({ sent }) => sent.slot === slot).map(line)}</tbody>
          </table>
        </Panel>
      ))}
      {opened && <TableMenu row={opened} bringHome={() => bringHome(opened)} onClose={() => setMenu(null)} />}
    </Screen>
  );
}

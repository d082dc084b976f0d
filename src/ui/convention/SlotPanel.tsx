import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { secretOf } from '../../app/convention/keys.ts';
import type { BoardRow } from '../../app/convention/rows.ts';
import type { Id } from '../../log/ids.ts';
import { format, listed, locale, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { tableName } from '../kit/table-name.ts';
import { whenOf } from './listing.ts';

const minutesTo = (time: number): number => Math.ceil((time - Date.now()) / 60_000);

function standing({ sent, where, stage, late, table, heardAt, isBehind }: BoardRow, hasKey: boolean): string {
  if (where === 'home') {
    if (late > 0) return t('Home, but for {late, plural, one {# late change} other {# late changes}}', { late });
    if (isBehind) return t('Home, but some changes are still on its phones');
    return stage === 'playing' && !sent.givenUp
      ? t('Home, but still playing when last heard')
      : t('Home', { context: 'come home' });
  }
  if (where === 'given-up') return t('Given up');
  if (!table) return hasKey ? t('Planned') : t('Not on this device');
  if (table.phase.value === 'awaiting') return t('Not here yet');
  if (table?.sharing.value?.isKeyOld) return t('This table has changed its key. Ask it for the new invite.');
  if (stage !== 'waiting') return stage === 'playing' ? t('Playing') : t('Finished');
  if (heardAt) return sent.isDealt ? t('Sitting down') : t('Sitting down, and not dealt yet');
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

export const isDue = ({ late, where, stage }: BoardRow): boolean =>
  late > 0 || (where === 'out' && stage === 'finished');

interface Props {
  slot: number;
  rows: BoardRow[];
  /** It is being played, or is next. The others are folded. */
  isAtHand: boolean;
  canDeal: boolean;
  onBringHome(table: Id): unknown;
  onMenu(table: Id): void;
}

export function SlotPanel({ slot, rows, isAtHand, canDeal, onBringHome, onMenu }: Props): VNode {
  const { table, game, open } = useTable();
  const [chosen, setChosen] = useState<boolean | null>(null);
  const isOpen = chosen ?? isAtHand;
  const columns: [string, (row: BoardRow) => string][] = [
    [format(game.runner), ({ gm }) => gm ?? ''],
    [t('Players'), ({ players }) => listed(players)],
    [t('Time left'), left],
    [t('Last heard'), heard],
    [t('Status'), (row) => standing(row, secretOf(table, row.sent.board) !== null)],
  ];
  const line = (row: BoardRow): VNode => {
    const { sent, where, heardAt } = row;
    const name = tableName(sent.name);
    return (
      <tr key={sent.table}>
        <th scope="row" dir="auto">
          {name} {sent.listing.place && <div class="soft">{sent.listing.place}</div>}
        </th>
        {columns.map(([title, read]) => (
          <td key={title} data-title={title} dir="auto">
            {read(row)}
          </td>
        ))}
        <td>
          <div class="line">
            {(isDue(row) || (where !== 'home' && heardAt !== null)) && (
              <Button
                small
                look={isDue(row) ? 'brass' : undefined}
                label={t('Bring home: {name}', { name })}
                onClick={() => onBringHome(sent.table)}
              >
                {t('Bring home')}
              </Button>
            )}
            <Button
              small
              look="quiet"
              icon="more"
              label={t('More: {name}', { name })}
              onClick={() => onMenu(sent.table)}
            />
          </div>
        </td>
      </tr>
    );
  };
  const home = rows.filter(({ where }) => where === 'home').length;
  const count = rows.filter(({ where }) => where !== 'given-up').length;
  const summary = [
    whenOf(rows.map(({ sent }) => sent)),
    home > 0
      ? t('{home} of {count} home', { home, count })
      : t('{count, plural, one {# table} other {# tables}}', { count }),
    home === 0 && count > 0 && !rows.some(({ sent }) => sent.isDealt) && t('not dealt yet'),
  ];
  const aside = (
    <>
      {canDeal && (
        <Button small label={t('Deal to slot {slot}', { slot })} onClick={() => open(`convention/deal/${slot}`)}>
          {t('Deal', { context: 'characters' })}
        </Button>
      )}
      <Button
        small
        look="quiet"
        icon={isOpen ? 'up' : 'down'}
        label={isOpen ? t('Hide slot {slot}', { slot }) : t('Show slot {slot}', { slot })}
        onClick={() => setChosen(!isOpen)}
      />
    </>
  );
  return (
    <Panel title={t('Slot {slot}', { slot })} aside={aside}>
      <p class="soft">{summary.filter(Boolean).join(' · ')}</p>
      {isOpen && (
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
          <tbody>{rows.map(line)}</tbody>
        </table>
      )}
    </Panel>
  );
}

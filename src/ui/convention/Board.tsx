import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { doubtfulPeople, sittingsOf } from '../../table/convention/people.ts';
import { comingSlot, currentSlot, slotsOf } from '../../table/convention/plan.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Empty, Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { useEveryMinute } from '../sync/use-every-minute.ts';
import { useScreenAwake } from '../sync/use-screen-awake.ts';
import { bringHome } from './bring-home.ts';
import { isDue, SlotPanel } from './SlotPanel.tsx';
import { TableMenu } from './TableMenu.tsx';
import { type Organising, useTicks } from './use-convention.ts';

export function Board({ convention }: Organising): VNode {
  const at = useTable();
  const { table, state, open } = at;
  const [menu, setMenu] = useState<Id | null>(null);
  useScreenAwake();
  useTicks(10_000);
  useEveryMinute(() => void convention.check().catch(console.error), convention);
  const doubts = useMemo(
    () => (table.log ? doubtfulPeople(table.log, sittingsOf(state)).length : 0),
    [state.seats, state.sessions, state.dismissed, state.characters],
  );
  const rows = convention.rows();
  const [current, coming] = [currentSlot(state), comingSlot(state)];
  const out = rows.filter(({ where }) => where === 'out');
  const due = rows.filter(isDue).map(({ sent }) => sent.table);
  const isPlaying = out.some(({ sent, stage }) => sent.slot === current && stage === 'playing');
  const isOver = current === 0 || rows.some(({ sent }) => sent.slot === current && sent.home);
  const hasFree = convention.undealt().length > 0;
  const opened = rows.find(({ sent }) => sent.table === menu);

  const send = (
    <div class="pair">
      <Button onClick={() => open('convention/programme')}>{t('Paste the programme')}</Button>
      <Button look="primary" onClick={() => open('convention/send')}>
        {t('Send out tables')}
      </Button>
    </div>
  );
  const next =
    due.length > 0 ? (
      <Button look="primary" onClick={() => bringHome(at, convention, due)}>
        {t('{count, plural, one {Bring # table home} other {Bring # tables home}}', { count: due.length })}
      </Button>
    ) : coming && isOver && !isPlaying ? (
      <Button look="primary" onClick={() => open(`convention/deal/${coming}`)}>
        {t('Deal slot {slot}', { slot: coming })}
      </Button>
    ) : (
      out.length === 0 && send
    );
  const tool = (page: string, icon: 'plus' | 'print' | 'phone' | 'file' | 'people', label: string): VNode => (
    <Button small icon={icon} onClick={() => open(`convention/${page}`)}>
      {label}
    </Button>
  );
  return (
    <Screen title={t('Convention')} subtitle={tableName(state.name)} back dock={next}>
      {rows.length === 0 ? (
        <Empty icon="people" title={t('One world, many tables')}>
          <p>
            {t(
              'Send out small tables from this world, and print a card for each. What they play comes home here, and their guests never get this table’s key.',
            )}
          </p>
        </Empty>
      ) : (
        <div class="con-tools">
          {next !== send && tool('send', 'plus', t('Send out tables'))}
          {out.length > 0 && tool('cards', 'print', t('Table cards'))}
          {out.length > 0 && tool('poster', 'print', t('Poster'))}
          <Button small icon="screen" onClick={() => window.open(`#/t/${table.id}/hall`, '_blank', 'popup,noopener')}>
            {t('Hall display')}
          </Button>
          {tool('home/scan', 'phone', t('Home by code'))}
          {tool('home/file', 'file', t('Home by file'))}
          {tool('handover', 'people', t('Second volunteer'))}
        </div>
      )}
      {doubts > 0 && (
        <Panel tone="brass">
          <Rows>
            <Row
              icon="person"
              title={t('Same person?')}
              detail={t('{n, plural, one {# question} other {# questions}}, for a quiet moment', { n: doubts })}
              onClick={() => open('convention/people')}
            />
          </Rows>
        </Panel>
      )}
      {slotsOf(state).map((slot) => {
        const own = rows.filter(({ sent }) => sent.slot === slot);
        const isOut = own.some(({ where }) => where === 'out');
        return (
          <SlotPanel
            key={slot}
            slot={slot}
            rows={own}
            isAtHand={slot === current || slot === coming || (slot < current && isOut) || own.some(isDue)}
            canDeal={
              own.some(({ where, sent }) => where === 'out' && (!sent.isDealt || (hasFree && slot === current))) &&
              slot <= (coming ?? current)
            }
            onBringHome={(id) => bringHome(at, convention, [id])}
            onMenu={setMenu}
          />
        );
      })}
      {opened && <TableMenu convention={convention} row={opened} onClose={() => setMenu(null)} />}
    </Screen>
  );
}

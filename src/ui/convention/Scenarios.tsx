import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keepsPictures, openEnvelope, receiveScenario, sealScenario } from '../../app/convention/envelope.ts';
import type { BoardRow } from '../../app/convention/rows.ts';
import { keepScenario, loadScenarios } from '../../app/library/scenarios.ts';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import { tables } from '../../app/tables.ts';
import { fromBase64Url, toBase64Url } from '../../log/base64url.ts';
import { ID_PATTERN } from '../../log/ids.ts';
import { assignScenario } from '../../table/convention/plan.ts';
import type { Sent } from '../../table/convention/state.ts';
import type { Scenario } from '../../table/scenario/scenario.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Empty } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { remember } from '../kit/remembered.ts';
import { Screen } from '../kit/Screen.tsx';
import { tableInSlot } from '../kit/table-name.ts';
import { toast } from '../kit/toast.tsx';
import { Paper } from '../print/Paper.tsx';
import { builtIn, ownScenarios, titleOf } from '../scenario/library.ts';
import { InviteLink } from '../sync/InviteLink.tsx';
import { QrCode } from '../sync/QrCode.tsx';
import { useEveryMinute } from '../sync/use-every-minute.ts';
import type { Organising } from './use-convention.ts';

/** By id, those of these tables. They are posted while the component is shown. */
export function useEnvelopes({ convention }: Organising, tables: readonly Sent[]): Map<string, TableRuntime> {
  const [envelopes, setEnvelopes] = useState<TableRuntime[]>([]);
  const wanted = new Map(tables.flatMap((sent) => (sent.scenario ? [[sent.scenario.envelope, sent]] : [])));
  useEveryMinute(async () => {
    const opened = await Promise.all(
      [...wanted.values()].map((sent) => openEnvelope(convention.setup, sent).catch(() => null)),
    );
    setEnvelopes(opened.filter((envelope) => envelope !== null));
    for (const envelope of opened) envelope?.sharing.peek()?.sync.expectNewcomer();
  }, [...wanted.keys()].join());
  return new Map(envelopes.map((envelope) => [envelope.id, envelope]));
}

/** The table's invite, and after it the page that fetches the scenario. */
function gmLink({ table }: BoardRow, envelope?: TableRuntime): string | null {
  const link = table?.sharing.value?.link;
  return link && envelope ? `${link}/convention/gm/${envelope.id}/${toBase64Url(envelope.record.peek().key)}` : null;
}

export function GmCard({ row, envelope }: { row: BoardRow; envelope?: TableRuntime }): VNode | null {
  const { game } = useTable();
  const link = gmLink(row, envelope);
  if (!link || !row.sent.scenario) return null;
  return (
    <Paper title={t('For the {runner} only', { runner: game.runner })}>
      <p class="con-where" dir="auto">
        {tableInSlot(row.sent)}: {titleOf(row.sent.scenario)}
      </p>
      <QrCode data={link} label={t('The scenario’s code: {name}', { name: tableInSlot(row.sent) })} />
      <p class="con-where">
        {t('Scan this in place of the table’s card. It has the scenario’s secrets, so keep it from the players.')}
      </p>
    </Paper>
  );
}

export function ScenarioSheet({ convention, row, onClose }: Organising & { row: BoardRow; onClose(): void }): VNode {
  const { state, act, open } = useTable();
  const { sent } = row;
  const own = ownScenarios() ?? [];
  const all = [...own, ...builtIn.value.filter(({ id }) => !own.some((one) => one.id === id))];
  const link = gmLink(row, useEnvelopes({ convention }, [sent]).get(sent.scenario?.envelope ?? ''));
  const assign = async (scenario: Scenario): Promise<void> => {
    const envelope = await sealScenario(convention.setup, sent, scenario).catch(() => null);
    if (!envelope) return toast(t('That table could not be opened on this phone'));
    const said = keepsPictures(scenario) ? undefined : t('It goes without its pictures, which need its file.');
    await act(assignScenario(sent.table, { envelope, title: scenario.title }, scenario.pitch), said);
  };
  return (
    <BottomSheet title={sent.scenario ? titleOf(sent.scenario) : t('A scenario')} onClose={onClose}>
      <p class="soft">{t('It gets a card of its own among the table cards. Only whoever scans that can read it.')}</p>
      {sent.scenario ? (
        <>
          {link && <InviteLink link={link} tableName={tableInSlot(sent)} />}
          <Button onClick={() => act(assignScenario(sent.table))}>{t('Choose something else')}</Button>
        </>
      ) : (
        <Rows>
          {all.map(
            (scenario) =>
              (scenario.game || state.game) === state.game && (
                <Row key={scenario.id} title={titleOf(scenario)} onClick={() => assign(scenario)} />
              ),
          )}
          <Row icon="plus" title={t('Prepare a session')} onClick={() => open('prepare')} />
        </Rows>
      )}
    </BottomSheet>
  );
}

/** Where a GM's card leads. The scenario goes on arriving if they go on without it. */
export function GmArrives({ args: [id = '', written = ''] }: { args: string[] }): VNode {
  const { table, open } = useTable();
  useEffect(() => {
    const key = fromBase64Url(written);
    let isShown = true;
    const keep = async (scenario: Scenario): Promise<void> => {
      const own = (await loadScenarios()).find((one) => one.id === scenario.id);
      // The GM's own version of it stays.
      const kept = own && JSON.stringify(own) !== JSON.stringify(scenario) ? { ...scenario, id } : scenario;
      await keepScenario(kept);
      remember(`scenario for ${table.id}`, kept.id);
      if (isShown) open(`prepare/${kept.id}`, 'replace');
      else toast(t('“{title}” has arrived, under Prepare a session.', { title: titleOf(kept) }));
    };
    if (key?.length === 32 && ID_PATTERN.test(id))
      receiveScenario(tables, table, { id, key }, keep).catch(() =>
        toast(t('It could not be saved on this phone. Check that there is room, and try again.')),
      );
    else toast(t('That link is cut short. Scan the code again.'));
    return () => (isShown = false);
  }, []);
  return (
    <Screen title={t('A scenario')} dock={<Button onClick={() => open('play', 'replace')}>{t('To the table')}</Button>}>
      <Empty icon="scroll" title={t('Fetching your scenario…')}>
        <p>{t('It needs the network. Without one, ask the organiser for its file.')}</p>
      </Empty>
    </Screen>
  );
}

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isLoopback } from '../../app/joining/hosts.ts';
import { isInReach, peopleAt } from '../../app/runtime/people.ts';
import type { Sharing } from '../../app/runtime/sharing.ts';
import { rich } from '../../words/rich.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { relayTrouble } from './advice.ts';
import { ChooseHosts } from './ChooseHosts.tsx';
import { HostList } from './HostList.tsx';
import { HostsSheet } from './HostsSheet.tsx';
import { namesOf } from './headline.ts';
import { InviteLink } from './InviteLink.tsx';
import { KeySheet } from './KeySheet.tsx';
import { NewRelays } from './NewRelays.tsx';
import { OldInvite } from './OldInvite.tsx';
import { QrCode } from './QrCode.tsx';
import { isStored } from './stored.ts';

export function Invite(): VNode {
  const { table } = useTable();
  const sharing = table.sharing.value;
  const hasHosts = table.record.value.relays !== null;
  return (
    <Screen title={t('Invite', { context: 'noun' })} back>
      {sharing && (hasHosts ? <Invitation sharing={sharing} /> : <ChooseHosts sharing={sharing} />)}
    </Screen>
  );
}

function Invitation({ sharing }: { sharing: Sharing }): VNode {
  const { table, state } = useTable();
  const [sheet, setSheet] = useState<'hosts' | 'key' | null>(null);
  const { invite, link } = sharing;
  useEffect(() => void (link && sharing.sync.expectNewcomer()), [link]);
  const status = table.syncStatus.value;
  const here = peopleAt(state, table.record.value.device, status).filter(({ phone }) => isInReach(phone));
  const isSettled = status?.relays.every(({ state }) => state !== 'connecting');
  const trouble = status && isSettled && relayTrouble(status.relays, navigator.onLine);
  const close = (): void => setSheet(null);
  if (!link) {
    return (
      <>
        <OldInvite />
        <Panel title={t('Nobody has the new invite?')}>
          <p class="soft">{t('Change the key here too, and show the invite that you get to everyone who plays on.')}</p>
          <Button onClick={() => setSheet('key')}>{t('Change the table’s key')}</Button>
        </Panel>
        {sheet === 'key' && <KeySheet sharing={sharing} onClose={close} />}
      </>
    );
  }
  return (
    <>
      <QrCode data={link} label={t('Invite code')} />
      <p class="centred" role="status">
        {here.length > 0 ? t('Here: {names}', { names: namesOf(here) }) : t('Scan this with any phone’s camera.')}
      </p>
      {trouble && (
        <Panel tone="brass">
          <p>
            {trouble} {t('After they scan this, open Sync at the top and show them a code, or pair.')}
          </p>
        </Panel>
      )}
      <InviteLink link={link} tableName={tableName(state.name)} />
      <p class="soft">{t('Whoever has this invite can read and change the table.')}</p>
      {isLoopback(location.host) && (
        <p class="soft">
          {rich(
            'This address works only on this computer. For phones, run {command} and open the address that it prints.',
            { command: <code>npm start -- --host</code> },
          )}
        </p>
      )}
      <NewRelays sharing={sharing} />
      <Panel title={t('Servers')}>
        <HostList hosts={invite} />
        <Button onClick={() => setSheet('hosts')}>{t('Change the servers')}</Button>
      </Panel>
      <Panel title={t('Shut someone out')}>
        <p class="soft">{t('With a new key, a guest from an earlier game gets nothing more.')}</p>
        <Button onClick={() => setSheet('key')}>{t('Change the table’s key')}</Button>
      </Panel>
      {sheet === 'hosts' && (
        <HostsSheet hosts={invite} onSave={(hosts) => isStored(sharing.useHosts(hosts))} onClose={close} />
      )}
      {sheet === 'key' && <KeySheet sharing={sharing} onClose={close} />}
    </>
  );
}

import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isLoopback } from '../../app/joining/hosts.ts';
import { isInReach, peopleAt } from '../../app/runtime/people.ts';
import type { Sharing } from '../../app/runtime/sharing.ts';
import { rich } from '../../words/rich.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Fold } from '../kit/Fold.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { relayTrouble } from './advice.ts';
import { ChooseHosts } from './ChooseHosts.tsx';
import { namesOf } from './headline.ts';
import { InviteLink } from './InviteLink.tsx';
import { NewRelays } from './NewRelays.tsx';
import { OldInvite } from './OldInvite.tsx';
import { QrCode } from './QrCode.tsx';

const ServersAndKey = lazy(async () => (await import('./ServersAndKey.tsx')).ServersAndKey, 'extras');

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
  const { link } = sharing;
  useEffect(() => void (link && sharing.sync.expectNewcomer()), [link]);
  const status = table.syncStatus.value;
  const here = peopleAt(state, table.record.value.device, status).filter(({ phone }) => isInReach(phone));
  const isSettled = status?.relays.every(({ state }) => state !== 'connecting');
  const trouble = status && isSettled && relayTrouble(status.relays, navigator.onLine);
  if (!link) {
    return (
      <>
        <OldInvite />
        <ServersAndKey sharing={sharing} />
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
      <Fold title={t('Servers and key')}>
        <ServersAndKey sharing={sharing} />
      </Fold>
    </>
  );
}

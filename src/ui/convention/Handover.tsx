import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { handoverLink, takeOver } from '../../app/convention/keys.ts';
import { sentFrom } from '../../table/convention/out.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { toast } from '../kit/toast.tsx';
import { HostList } from '../sync/HostList.tsx';
import { InviteLink } from '../sync/InviteLink.tsx';
import { QrCode } from '../sync/QrCode.tsx';
import { isStored } from '../sync/stored.ts';
import { useHosts } from './use-convention.ts';

export function Handover(): VNode {
  const { table, state } = useTable();
  const [isShown, setShown] = useState(false);
  const [usual] = useHosts();
  const sharing = table.sharing.value;
  const hasHosts = table.record.value.relays !== null;
  const link = handoverLink(table);
  const old = sentFrom(state).filter(({ board, home }) => !board && !home).length;
  const show = async (): Promise<void> => {
    if (!sharing || (!hasHosts && usual && !(await isStored(sharing.useHosts(usual))))) return;
    sharing.sync.expectNewcomer();
    setShown(true);
  };
  const dock = !isShown && (
    <Button
      look="primary"
      barred={!link && t('This device has no board to hand over. Ask whoever sent out the tables.')}
      onClick={show}
    >
      {t('Show the code')}
    </Button>
  );
  return (
    <Screen title={t('Second volunteer')} back dock={dock}>
      {isShown && link && <QrCode data={link} label={t('The board’s code')} />}
      <Panel title={t('What the code gives away')} tone="brass">
        <p>
          {t(
            'Whoever scans it can read and change this world and every table of every slot, also those sent out later, and read the GMs’ scenarios. It cannot be taken back. Show it to no guest.',
          )}
        </p>
      </Panel>
      <p>{t('They get this same board. You can both use it, or you can go home.')}</p>
      {old > 0 && (
        <p class="soft">
          {t(
            '{n, plural, one {# table was} other {# tables were}} sent out by an earlier release. For those, they scan the cards under Home by code.',
            { n: old },
          )}
        </p>
      )}
      {isShown && link ? (
        <>
          <p class="soft" role="status">
            {table.syncStatus.value?.opensInvite
              ? t('The relay has the world, so the code works with this device off.')
              : t('Keep this device on until their board has opened.')}
          </p>
          <InviteLink link={link} tableName={tableName(state.name)} />
        </>
      ) : (
        !hasHosts &&
        usual && (
          <Panel title={t('Servers')} quiet>
            <HostList hosts={usual} />
          </Panel>
        )
      )}
    </Screen>
  );
}

/** Where the code leads, once the world has arrived. The secrets leave the address at once. */
export function TakeOver({ secrets }: { secrets: string[] }): VNode {
  const { table, open } = useTable();
  useEffect(() => {
    toast(
      takeOver(table, secrets)
        ? t('This device has the board now.')
        : t('That link is cut short. Scan the code again.'),
    );
    open('convention', 'replace');
  }, []);
  return <Screen title={t('Convention')} back />;
}

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { areOwnHosts, defaultHosts, type Hosts } from '../../app/joining/hosts.ts';
import type { Sharing } from '../../app/runtime/sharing.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Panel } from '../kit/Panel.tsx';
import { HostList } from './HostList.tsx';
import { isStored } from './stored.ts';

const HostsSheet = lazy(async () => (await import('./HostsSheet.tsx')).HostsSheet, 'extras');

interface Props {
  sharing: Sharing;
  /** Where the screen has a use without servers: what follows from choosing none. */
  unless?: string;
}

/** Nobody but the app's own host is contacted before being named here. */
export function ChooseHosts({ sharing, unless }: Props): VNode | null {
  const [hosts, setHosts] = useState<Hosts | null>(null);
  const [isEditing, setEditing] = useState(false);
  useEffect(() => {
    void defaultHosts().then(async (usual) => {
      if (!areOwnHosts(usual) || !(await isStored(sharing.useHosts(usual)))) setHosts(usual);
    });
  }, []);
  if (!hosts) return <p class="soft">{t('Looking for this app’s own relay…')}</p>;
  const choose = async (chosen: Hosts): Promise<boolean> => {
    setHosts(chosen);
    return true;
  };
  return (
    <Panel title={t('Share through these servers?')}>
      <p>{t('So far this phone has contacted no server about this table. To find each other, its phones will use:')}</p>
      <HostList hosts={hosts} />
      {unless && <p class="soft">{unless}</p>}
      <div class="pair">
        <Button onClick={() => setEditing(true)}>{t('Change the servers')}</Button>
        <Button look={unless ? undefined : 'primary'} onClick={() => isStored(sharing.useHosts(hosts))}>
          {t('Share the table')}
        </Button>
      </div>
      {isEditing && <HostsSheet hosts={hosts} onSave={choose} onClose={() => setEditing(false)} />}
    </Panel>
  );
}

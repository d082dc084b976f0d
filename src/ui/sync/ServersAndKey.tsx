import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Sharing } from '../../app/runtime/sharing.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { HostList } from './HostList.tsx';
import { HostsSheet } from './HostsSheet.tsx';
import { KeySheet } from './KeySheet.tsx';
import { isStored } from './stored.ts';

/** What an invite holds besides its table. With an old key there is no invite, and only the key can be changed. */
export function ServersAndKey({ sharing }: { sharing: Sharing }): VNode {
  const [sheet, setSheet] = useState<'hosts' | 'key' | null>(null);
  const { invite, link } = sharing;
  const close = (): void => setSheet(null);
  return (
    <>
      {link && (
        <Panel title={t('Servers')}>
          <HostList hosts={invite} />
          <Button onClick={() => setSheet('hosts')}>{t('Change the servers')}</Button>
        </Panel>
      )}
      <Panel title={link ? t('Shut someone out') : t('Nobody has the new invite?')}>
        <p class="soft">
          {link
            ? t('With a new key, a guest from an earlier game gets nothing more.')
            : t('Change the key here too, and show the invite that you get to everyone who plays on.')}
        </p>
        <Button onClick={() => setSheet('key')}>{t('Change the table’s key')}</Button>
      </Panel>
      {sheet === 'hosts' && (
        <HostsSheet hosts={invite} onSave={(hosts) => isStored(sharing.useHosts(hosts))} onClose={close} />
      )}
      {sheet === 'key' && <KeySheet sharing={sharing} onClose={close} />}
    </>
  );
}

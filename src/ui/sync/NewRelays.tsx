import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { hostName, relaysToFollow } from '../../app/joining/hosts.ts';
import type { Sharing } from '../../app/runtime/sharing.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { isStored } from './stored.ts';

/** For a table on the usual relays, once those have changed. The new ones are named before they are contacted. */
export function NewRelays({ sharing }: { sharing: Sharing }): VNode | null {
  const { invite } = sharing;
  const [relays, setRelays] = useState<string[]>([]);
  useEffect(() => void relaysToFollow(invite.relays).then(setRelays), [invite.relays.join()]);
  const added = relays.filter((relay) => !invite.relays.includes(relay));
  if (added.length === 0) return null;
  return (
    <Panel title={t('The usual relays have changed')} tone="brass">
      <p>
        {t(
          'This table’s relays may be closing. New tables use {hosts}. Phones that have not added them stay in touch through the old ones.',
          { hosts: added.map(hostName) },
        )}
      </p>
      <Button onClick={() => isStored(sharing.useHosts({ ...invite, relays }))}>{t('Add the new relays')}</Button>
    </Panel>
  );
}

import type { VNode } from 'preact';
import { type Hosts, hostName } from '../../app/joining/hosts.ts';
import { t } from '../../words/t.ts';
import { Row, Rows } from '../kit/Row.tsx';

/** Names every server that a table's phones contact. */
export function HostList({ hosts: { relays, stun } }: { hosts: Hosts }): VNode {
  if (relays.length + stun.length === 0)
    return <p class="soft">{t('None. Phones sync by pairing, by camera or by file, and contact nobody else.')}</p>;
  return (
    <>
      <Rows label={t('Servers')}>
        {relays.map((relay) => (
          <Row key={relay} title={hostName(relay)} detail={t('Relay: carries and keeps encrypted changes')} />
        ))}
        {stun.map((server) => (
          <Row key={server} title={hostName(server)} detail={t('STUN: helps phones to link directly')} />
        ))}
      </Rows>
      <p class="soft">{t('A server sees each phone’s network address, and nothing that is said at the table.')}</p>
    </>
  );
}

import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { areOwnHosts } from '../../app/joining/hosts.ts';
import { acceptInvite, type Invite, joinTable, type Meaning, weighInvite } from '../../app/joining/invites.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { go } from '../kit/router.ts';
import { HostList } from './HostList.tsx';
import { isStored } from './stored.ts';

const questions = (): Record<Meaning, { title: string; text: string; yes?: string }> => ({
  'new-table': {
    title: t('Join this table?'),
    text: t('This phone will contact:'),
    yes: t('Join', { context: 'table' }),
  },
  same: { title: t('You are at this table'), text: t('This phone holds it already.') },
  'new-hosts': {
    title: t('Use other servers?'),
    text: t('You are at this table already, and this invite names other servers:'),
    yes: t('Use these servers'),
  },
  'newer-key': {
    title: t('Take the table’s new key?'),
    text: t(
      'Take it if it came from someone at your table. You keep everything, and phones with the old key get nothing more from this one. It names these servers:',
    ),
    yes: t('Take the new key'),
  },
  'older-key': {
    title: t('That is an old invite'),
    text: t('The table has changed its key since, and this phone has the newer one. Nothing was changed.'),
  },
  'wrong-key': {
    title: t('That invite has the wrong key'),
    text: t(
      'This phone holds the table under another key, and nothing was changed. If two people changed the key at once, one of them should change it again and invite everyone.',
    ),
  },
});

/** Goes straight to the table, unless the invite would change a key or contact a host that has not been named. */
export function Joining({ invite, onOpen }: { invite: Invite; onOpen?(table: string): void }): VNode | null {
  const [asked, setAsked] = useState<{ meaning: Meaning; name: string } | null>(null);
  const open = (): void => (onOpen ? onOpen(invite.id) : go(`t/${invite.id}`, 'replace'));
  const accept = async (meaning: Meaning): Promise<boolean> => {
    const isDone = await isStored((meaning === 'new-table' ? joinTable : acceptInvite)(invite));
    if (isDone) open();
    return isDone;
  };
  useMemo(async () => {
    // If storage is failing, the Join button says so.
    const weighed = await weighInvite(invite).catch(() => ({ meaning: 'new-table' as const, name: '' }));
    const { meaning } = weighed;
    if (meaning === 'same') open();
    else if (meaning !== 'new-table' || !areOwnHosts(invite) || !(await accept(meaning))) setAsked(weighed);
  }, []);
  if (!asked) return null;

  const { meaning, name } = asked;
  const { title, text, yes } = questions()[meaning];
  return (
    <Panel title={title} tone={yes ? 'brass' : 'danger'}>
      {name && <h3 dir="auto">{name}</h3>}
      <p role={yes ? undefined : 'alert'}>{text}</p>
      {yes && <HostList hosts={invite} />}
      {yes && (
        <Button look="primary" onClick={() => accept(meaning)}>
          {yes}
        </Button>
      )}
      {meaning !== 'new-table' && <Button onClick={open}>{t('Open the table as it is')}</Button>}
    </Panel>
  );
}

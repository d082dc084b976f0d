import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { defaultHosts, type Hosts, readHosts } from '../../app/joining/hosts.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { useDraft } from '../kit/remembered.ts';

interface Props {
  hosts: Hosts;
  /** The sheet stays open if this gives false. */
  onSave(hosts: Hosts): Promise<boolean>;
  onClose(): void;
}

const asText = ({ relays, stun }: Hosts): Record<keyof Hosts, string> => ({
  relays: relays.join('\n'),
  stun: stun.join('\n'),
});

export function HostsSheet({ hosts, onSave, onClose }: Props): VNode {
  const [typed, setTyped, done] = useDraft(`hosts ${useTable().table.id}`, asText(hosts));
  const [problem, setProblem] = useState('');
  const save = async (): Promise<void> => {
    const read = readHosts(typed.relays, typed.stun);
    if (typeof read === 'string') return setProblem(read);
    if (!(await onSave(read))) return;
    done();
    onClose();
  };
  return (
    <BottomSheet title={t('Change the servers')} onClose={onClose}>
      <Form onSubmit={save}>
        <Field
          label={t('Relays')}
          hint={t('Any Nostr relay, one a line. With none, phones sync only by pairing, camera or file.')}
          lines={3}
          value={typed.relays}
          onInput={(relays) => setTyped({ ...typed, relays })}
        />
        <Field
          label={t('STUN servers')}
          hint={t('Only needed for direct links between different networks.')}
          lines={2}
          value={typed.stun}
          onInput={(stun) => setTyped({ ...typed, stun })}
        />
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <p class="soft">{t('Other phones take the change by opening the new invite.')}</p>
        <div class="pair">
          <Button onClick={async () => setTyped(asText(await defaultHosts()))}>{t('Use the defaults')}</Button>
          <Button look="primary" submit>
            {t('Save')}
          </Button>
        </div>
      </Form>
    </BottomSheet>
  );
}

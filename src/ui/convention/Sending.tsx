// What the screens that send out tables, and deal to them, have in common.
import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Hosts } from '../../app/joining/hosts.ts';
import { isRefusal, type Refusal } from '../../log/gate.ts';
import { format, t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Stepper } from '../kit/choices.tsx';
import { Panel } from '../kit/Panel.tsx';
import { toast } from '../kit/toast.tsx';
import { HostList } from '../sync/HostList.tsx';
import { HostsSheet } from '../sync/HostsSheet.tsx';
import type { Organising } from './use-convention.ts';

/** Null, after saying why, if it did not go through. */
export async function reported<T>(work: Promise<Refusal | T>): Promise<T | null> {
  const result = await work.catch(() => null);
  if (!result) toast(t('The tables could not be saved. Check that there is room, and try again.'));
  else if (isRefusal(result)) toast(format(result.reason));
  else return result;
  return null;
}

interface WorkProps extends Organising {
  label: string;
  barred?: string | false;
  onClick(): Promise<unknown>;
}

/** A dock's button, which gives way to the progress of its work. */
export function WorkButton({ convention, label, barred, onClick }: WorkProps): VNode {
  const [isBusy, setBusy] = useState(false);
  const { done, total } = convention.progress.value ?? {};
  const work = (): unknown => {
    setBusy(true);
    return onClick().finally(() => setBusy(false));
  };
  return isBusy ? (
    <div class="stack" role="status">
      <progress aria-label={label} value={done} max={total} />
      <p class="soft centred">{total ? t('{done} of {total} tables', { done, total }) : t('One moment.')}</p>
    </div>
  ) : (
    <Button look="primary" barred={barred} onClick={work}>
      {label}
    </Button>
  );
}

export function Count({ title, ...stepper }: { title: string } & ComponentProps<typeof Stepper>): VNode {
  return (
    <div class="line">
      <strong class="grow">{title}</strong>
      <Stepper {...stepper} />
    </div>
  );
}

export function Servers({ hosts, onChange }: { hosts: Hosts | null; onChange(hosts: Hosts): void }): VNode | null {
  const [isChanging, setChanging] = useState(false);
  const save = async (chosen: Hosts): Promise<boolean> => {
    onChange(chosen);
    return true;
  };
  return (
    hosts && (
      <Panel title={t('Servers')} quiet>
        <HostList hosts={hosts} />
        <Button onClick={() => setChanging(true)}>{t('Change the servers')}</Button>
        {isChanging && <HostsSheet hosts={hosts} onSave={save} onClose={() => setChanging(false)} />}
      </Panel>
    )
  );
}

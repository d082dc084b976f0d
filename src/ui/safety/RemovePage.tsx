import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { secretsIn } from '../../app/library/secrets.ts';
import { type Farewell, sayFarewell, stay } from '../../app/runtime/leaving.ts';
import { peopleAt } from '../../app/runtime/people.ts';
import { t } from '../../words/t.ts';
import { removeFromPhone } from '../context/removal.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { back, go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { toast } from '../kit/toast.tsx';
import { atTable, type Loaded } from '../sync/offline/at-table.tsx';
import { BackUp } from './BackUp.tsx';
import { copiesOf, lastBackupOf } from './copies.ts';

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

const HITCHES: Record<Exclude<Farewell, 'told'>, () => string> = {
  untold: () =>
    t(
      'The others could not be told, and will go on counting this phone as a copy. Try again with a network, or tell them yourself.',
    ),
  needed: () => t('Someone else left at the same moment, so the table is still here. Look again before you delete it.'),
};

/** The one thing that cannot be undone, so the one that asks first. */
function Remove({ table, sharing }: Loaded): VNode {
  const [step, setStep] = useState<'asking' | 'telling' | keyof typeof HITCHES>('asking');
  const isShown = useRef(true);
  useEffect(() => {
    sharing.sync.rollCall();
    return () => {
      isShown.current = false;
      stay(table);
    };
  }, []);
  const record = table.record.value;
  const state = table.state.value;
  const status = table.syncStatus.value;
  const { events } = table;
  // This phone gives its seat up on the way out.
  const seat = useRef(table.seat.value);
  seat.current ??= table.seat.value;
  const seatName = state?.seats[seat.current ?? '']?.name;
  const people = state ? peopleAt(state, record.device, status) : [];
  const { title, text, isSafe } = copiesOf(events, status, people, state?.left[record.device] ? 1 : 0);
  const isLoading = /loading|preview/.test(table.phase.value);
  const name = tableName(record.name) || t('A table you joined');
  const remove = (): Promise<void> =>
    removeFromPhone(table.id).then(
      () => {
        go('', 'replace');
        toast(t('Removed “{name}” from this phone.', { name }));
      },
      () => toast(t('The storage did not answer, so the table is still here. Try again.')),
    );
  const leave = async (): Promise<void> => {
    setStep('telling');
    const farewell = await sayFarewell(table, pause);
    if (!isShown.current) return;
    if (farewell === 'told') await remove();
    setStep(farewell === 'told' ? 'asking' : farewell);
  };
  const label = step === 'telling' ? t('Telling the others…') : step === 'untold' && t('Leave without telling');
  const dock = (
    <div class="pair">
      <Button onClick={() => back(`t/${table.id}/table`)}>{t('Keep it', { context: 'table' })}</Button>
      <Button
        look="danger"
        barred={(step === 'telling' || isLoading) && t('One moment.')}
        onClick={step === 'untold' ? remove : leave}
      >
        {label || (isSafe ? t('Leave the table') : t('Delete for good'))}
      </Button>
    </div>
  );
  return (
    <Screen title={t('Leave or delete')} back dock={dock}>
      <p class="written">{t('This removes “{name}” from this phone, and cannot be undone.', { name })}</p>
      {(step === 'untold' || step === 'needed') && (
        <Panel tone="danger">
          <p role="alert">{HITCHES[step]()}</p>
          {step === 'untold' && <Button onClick={leave}>{t('Try again')}</Button>}
        </Panel>
      )}
      {!isLoading && (
        <Panel title={title} tone={isSafe ? undefined : 'danger'}>
          <p>{text}</p>
          <p class="soft">{lastBackupOf(events, record)}</p>
          <BackUp look={isSafe ? undefined : 'primary'} />
        </Panel>
      )}
      {secretsIn(table.privateStore)
        .all()
        .some(([, { revealed }]) => !revealed) && (
        <Panel title={t('Your secrets go with it')} tone="danger">
          <p>{t('No other phone has them. To keep them, reveal them or make a backup first.')}</p>
        </Panel>
      )}
      {seatName && people.length > 0 && (
        <Panel title={t('Your seat and characters stay')}>
          <p>
            {t(
              '{seatName}’s seat stays at the table, with no phone. Anyone can play its characters, and with an invite you can take it back.',
              { seatName },
            )}
          </p>
        </Panel>
      )}
    </Screen>
  );
}

export const RemovePage = atTable(Remove);

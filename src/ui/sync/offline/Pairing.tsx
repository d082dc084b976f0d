import type { VNode } from 'preact';
import type { PairingStep, PairingTrouble } from '../../../app/offline/pairer.ts';
import { isInReach, peopleAt } from '../../../app/runtime/people.ts';
import type { TableRuntime } from '../../../app/runtime/runtime.ts';
import { rich } from '../../../words/rich.ts';
import { t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { go } from '../../kit/router.ts';
import { nameOf } from '../headline.ts';
import { QrCode } from '../QrCode.tsx';
import { KeepAwake } from './KeepAwake.tsx';

const TROUBLES: Record<PairingTrouble, () => string> = {
  'no-webrtc': () => t('This browser cannot link phones directly. A moving code works without that.'),
  'no-network': () =>
    t('This phone is on no wifi. Join the same wifi or hotspot as the other, or show a code, which needs none.'),
  unreachable: () =>
    t(
      'The phones cannot reach each other: they are on different networks, or this wifi keeps phones apart. Put both on one phone’s hotspot and start again, or show a code, which needs no network.',
    ),
};

function Linked({ table }: { table: TableRuntime }): VNode {
  const state = table.state.value;
  const people = state ? peopleAt(state, table.record.value.device, table.syncStatus.value) : [];
  const names = people.filter(({ phone }) => isInReach(phone)).map(nameOf);
  return (
    <Panel title={t('Paired')} tone="brass">
      <p role="status">{names.length > 0 && t('In touch now: {names}.', { names })}</p>
      <p class="soft">{t('A phone that pairs with any one of you is introduced to the rest.')}</p>
      <KeepAwake />
    </Panel>
  );
}

/** The present step of a pairing. */
export function Pairing({ step, table }: { step: PairingStep; table: TableRuntime }): VNode {
  switch (step.at) {
    case 'offer':
      return (
        <>
          <QrCode data={step.code} label={t('This phone’s pairing code')} />
          <p>
            {rich('On one wifi or hotspot, they tap <strong>Scan</strong> and read this. Then you scan their answer.')}
          </p>
        </>
      );
    case 'answer':
      return (
        <>
          <QrCode data={step.code} label={t('This phone’s answer')} />
          <p role="status">{t('Got it. Now let the other phone scan this answer.')}</p>
        </>
      );
    case 'linked':
      return <Linked table={table} />;
    case 'failed':
      return (
        <Panel title={t('Not paired')} tone="danger">
          <p role="alert">{TROUBLES[step.trouble]()}</p>
          <Button onClick={() => go(`show/${table.id}`, 'replace')}>{t('Show code')}</Button>
        </Panel>
      );
    default:
      return <p role="status">{step.at === 'linking' ? t('Linking the phones…') : t('Making this phone’s code…')}</p>;
  }
}

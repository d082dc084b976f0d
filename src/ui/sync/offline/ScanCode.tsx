import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Scanning } from '../../../app/offline/scanning.ts';
import { rich } from '../../../words/rich.ts';
import { t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { buzz } from '../../kit/haptics.ts';
import { back, go } from '../../kit/router.ts';
import { Screen } from '../../kit/Screen.tsx';
import { Scanner } from '../Scanner.tsx';
import { isStored } from '../stored.ts';
import { atTable, type Loaded } from './at-table.tsx';
import { Pairing } from './Pairing.tsx';
import { Sighted } from './Sighted.tsx';

/** One screen for every code. With `offers`, it also shows this phone's pairing code. */
function ScanCode({ table, sharing, offers }: Loaded & { offers: boolean }): VNode {
  const [tries, setTries] = useState(0);
  const scanning = useMemo(() => new Scanning(sharing), [tries]);
  const { pairer } = scanning;
  useEffect(() => () => pairer.stop(), [pairer]);
  useEffect(() => void isStored(sharing.markShared()), []);

  const step = pairer.step.value;
  const sighting = scanning.sighting.value;
  const isMerged = sighting.is === 'merged' && !sighting.behind;
  const isLinked = step.at === 'linked';
  const isLooking = step.at === 'idle' || step.at === 'preparing' || step.at === 'offer';
  useEffect(() => {
    if (isMerged || isLinked) buzz('turn');
  }, [isMerged, isLinked]);

  const instead = (page: string, label: string): VNode => (
    <Button onClick={() => go(`${page}/${table.id}`, 'replace')}>{label}</Button>
  );
  // Under the thumb, and in sight however much of the screen the code and the viewfinder take.
  const dock = (
    <>
      {isLooking && <Sighted sighting={sighting} table={table} />}
      <div class="pair">
        {isLooking && (isMerged ? instead('show', t('Now show mine')) : instead('file', t('Use a file instead')))}
        {!isLooking && (
          <Button onClick={() => setTries(tries + 1)}>{isLinked ? t('Pair another') : t('Start again')}</Button>
        )}
        {(isMerged || isLinked) && (
          <Button look="primary" onClick={() => back(`t/${table.id}`)}>
            {t('Done')}
          </Button>
        )}
      </div>
    </>
  );

  return (
    <Screen title={offers || step.at !== 'idle' ? t('Pair phones') : t('Scan')} back dock={dock}>
      {step.at !== 'idle' && <Pairing step={step} table={table} />}
      {isLooking && (
        <div key={tries} class={offers ? 'beside-code' : undefined}>
          <Scanner
            onCode={({ bytes, text }) => scanning.see(bytes, text)}
            onReady={() => offers && pairer.offer()}
            otherwise={t('A file needs no camera.')}
          />
        </div>
      )}
      {!offers && step.at === 'idle' && (
        <p class="centred">
          {rich(
            'Point the camera at the code on the other phone. They tap <strong>Show code</strong> or <strong>Pair phones</strong>.',
          )}
        </p>
      )}
    </Screen>
  );
}

export const ScanPage = atTable((loaded) => <ScanCode {...loaded} offers={false} />);
export const PairPage = atTable((loaded) => <ScanCode {...loaded} offers />);

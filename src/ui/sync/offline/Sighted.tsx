import type { VNode } from 'preact';
import type { ScanFault, Sighting } from '../../../app/offline/scanning.ts';
import type { TableRuntime } from '../../../app/runtime/runtime.ts';
import { t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { go } from '../../kit/router.ts';

const FAULTS: Record<ScanFault, () => string> = {
  foreign: () => t('That QR code is not from Brass Mirror. Point the camera at the code on the other phone.'),
  'other-table': () =>
    t('That code is from another table. Open that table and scan from there, or scan its invite to join it.'),
  'own-invite': () =>
    t('That is this table’s invite, which this phone has. Ask them to go on and show the table’s code.'),
  'stray-answer': () =>
    t('That code answers another phone, or an earlier try. Start the pairing again on both phones.'),
  newer: () => t('That code is from a newer release. Update this app, then scan it again.'),
  'older-key': () => t('That phone has the table’s old key. Show it the new invite first.'),
  'newer-key': () => t('The table has a new key, which this phone lacks. Scan the new invite first.'),
  damaged: () =>
    t('That code was misread, or was made with a different key. Ask them to show it afresh, or scan their invite.'),
  'too-large': () => t('That code holds more than a table can. Ask for a file instead.'),
};

function mergedWords({ added, behind, seat }: Sighting & { is: 'merged' }, table: TableRuntime): string {
  const name = table.state.value?.seats[seat ?? '']?.name ?? t('the other phone');
  const got = added > 0 ? t('Got {n, plural, one {# change} other {# changes}} from {name}.', { n: added, name }) : '';
  if (behind)
    return `${got} ${t('This phone needs more than that code carries. Ask {name} to tap Show everything.', { name })}`;
  return got || t('Nothing new: this phone already has all that {name} has.', { name });
}

/** What the camera has made of the last code that it saw. */
export function Sighted({ sighting, table }: { sighting: Sighting; table: TableRuntime }): VNode | null {
  if (sighting.is === 'nothing') return null;
  if (sighting.is === 'part') {
    const { caught, needed } = sighting;
    return (
      <Panel>
        <progress class="catch" aria-label={t('Scanned so far')} value={caught} max={needed} />
        <p class="soft centred">{t('{caught} of {needed} parts. Keep the code in view.', { caught, needed })}</p>
      </Panel>
    );
  }
  if (sighting.is === 'merged') {
    return (
      <Panel tone={sighting.behind ? 'danger' : 'brass'}>
        <p role="alert">{mergedWords(sighting, table)}</p>
      </Panel>
    );
  }
  if (sighting.is === 'invite') {
    return (
      <Panel tone="brass">
        <p role="alert">{t('That is an invite to another table, or with another key.')}</p>
        <Button onClick={() => go(`join/${sighting.code}`, 'replace')}>{t('Open the invite')}</Button>
      </Panel>
    );
  }
  return (
    <Panel tone="danger">
      <p role="alert">
        {FAULTS[sighting.fault]()} {t('Nothing was changed.')}
      </p>
    </Panel>
  );
}

import type { VNode } from 'preact';
import { peopleAt } from '../../app/runtime/people.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { go } from '../kit/router.ts';
import { advise, personWords, relayWords } from './advice.ts';
import { HeldChanges } from './HeldChanges.tsx';
import { headline, nameOf } from './headline.ts';
import { NewRelays } from './NewRelays.tsx';
import { Ways } from './offline/Ways.tsx';
import { useEveryMinute } from './use-every-minute.ts';

/** Who has what, what is wrong, and the one best thing to do about it. */
export function SyncSheet({ onClose }: { onClose(): void }): VNode | null {
  const { table, state, open } = useTable();
  const sharing = table.sharing.value;
  useEveryMinute(() => sharing?.sync.rollCall(), sharing);
  const status = table.syncStatus.value;
  if (!status) return null;

  const { device, keyNumber, relays } = table.record.value;
  const people = peopleAt(state, device, status);
  const canPair = status.hasWebRtc && isSecureContext;
  const { text, best } = advise(status, people, {
    isOnline: navigator.onLine,
    canPair,
    hasChangedKey: keyNumber > 1,
    hasHosts: relays !== null,
  });
  const goTo = (page: string) => (): void => {
    onClose();
    open(page);
  };
  return (
    <BottomSheet title={t('Sync')} onClose={onClose}>
      <h3>{headline(table.saving.value, status, people, false, Date.now()).text}</h3>
      <HeldChanges />
      {text && <p role="status">{text}</p>}
      {people.length > 0 && (
        <Rows label={t('Who has what')}>
          {people.map((person) => (
            <Row
              key={person.seat ?? person.phone?.device}
              title={nameOf(person)}
              detail={personWords(person, Date.now())}
              faded={!person.isExpected}
            />
          ))}
        </Rows>
      )}
      {best === 'join' && (
        <Button look="primary" onClick={() => go('join')}>
          {t('Take the new invite')}
        </Button>
      )}
      <Ways table={table} best={best === 'join' ? null : best} onInvite={goTo('invite')} />
      {sharing && <NewRelays sharing={sharing} />}
      {status.relays.map((relay) => (
        <p key={relay.url} class="soft">
          {relayWords(relay)}
        </p>
      ))}
    </BottomSheet>
  );
}

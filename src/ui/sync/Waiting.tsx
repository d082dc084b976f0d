import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dropIfEmpty } from '../../app/joining/invites.ts';
import { isInReach, type SyncStatus } from '../../app/runtime/people.ts';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { LanguageChoice } from '../kit/Language.tsx';
import { Panel } from '../kit/Panel.tsx';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { toast } from '../kit/toast.tsx';
import { relayTrouble } from './advice.ts';
import { Ways } from './offline/Ways.tsx';

/** Long enough for a relay to answer, and for a phone that is awake to. */
const PATIENCE_MS = 3000;

/** Null while there is every reason to expect the table in a moment. */
function obstacle(status: SyncStatus | null, isPatient: boolean): string | null {
  if (status?.isKeyOld)
    return t('This invite is old: the table has changed its key. Ask someone at the table for the new invite.');
  if (!status || status.phones.some(isInReach)) return null;
  const trouble = relayTrouble(status.relays, navigator.onLine);
  const mayYetWork = status.relays.some(({ state }) =>
    ['connecting', 'ready', 'no-calls', 'forgetful'].includes(state),
  );
  if (isPatient && mayYetWork) return null;
  if (trouble) return `${trouble} ${t('Ask someone at the table to tap Show code, and scan it here.')}`;
  if (status.phones.length > 0)
    return t('The relay holds only part of this table. Ask someone at it to open the app, and the rest will follow.');
  return t(
    'No phone has answered, and the relay holds nothing for this invite. Ask someone at the table to open the app. If they have it open, this invite’s key is wrong or has been changed: ask for a new one.',
  );
}

/** A table that was joined, before its events arrive. */
export function Waiting({ table }: { table: TableRuntime }): VNode {
  const [isPatient, setPatient] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setPatient(false), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  const status = table.syncStatus.value;
  const isKeyOld = status?.isKeyOld ?? false;
  const problem = obstacle(status, isPatient);
  const fetching = status?.phones.some(isInReach)
    ? t('A phone has answered, and is sending it.')
    : t('Asking the relay for it…');
  const giveUp = async (): Promise<void> => {
    if (await dropIfEmpty(table)) go('', 'replace');
    else toast(t('Part of the table is on this phone, so it is kept.'));
  };
  return (
    <Screen title={t('Joining')} back>
      <Panel title={t('The table has not reached this phone yet')}>
        <p role="status">{problem ?? fetching}</p>
        {problem && !isKeyOld && (
          <p class="soft">{t('This phone keeps trying, also the next time that you open the table.')}</p>
        )}
      </Panel>
      {(problem || !isPatient) && (
        <>
          {!isKeyOld && <Ways table={table} best="scan" />}
          <div class="pair">
            <Button onClick={() => go('join', 'replace')}>{t('Use another invite')}</Button>
            <Button onClick={giveUp}>{t('Give up joining')}</Button>
          </div>
        </>
      )}
      <LanguageChoice />
    </Screen>
  );
}

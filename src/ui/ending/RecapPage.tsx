import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { endingOf } from '../../table/ending/ending.ts';
import { leads } from '../../table/guide.ts';
import type { Session } from '../../table/state.ts';
import { listed, t } from '../../words/t.ts';
import { seatName, sessionTitle } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { dayOf } from '../history/dates.ts';
import { Button } from '../kit/Button.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { Latest } from '../people/Latest.tsx';
import { CloseSession, NoSuchSession } from './CloseSession.tsx';

const Recap = lazy(async () => (await import('../night/Recap.tsx')).Recap, 'extras');
const SharePage = lazy(async () => (await import('../night/SharePage.tsx')).SharePage, 'extras');

/** "recap/<session>", and "recap/<session>/share". While the session runs, it is also where the room is closed. */
export function RecapPage({ args: [id = '', part] }: { args: string[] }): VNode | null {
  const { state, seat, open } = useTable();
  const [isEditing, setEditing] = useState(false);
  const session = state.sessions[id];
  if (!session) return <NoSuchSession />;
  if (part === 'share') return <SharePage session={session} />;
  const closes = !session.ended && leads(state, session, seat);
  const dock = (
    <>
      <div class="pair">
        <Button icon="edit" onClick={() => setEditing(true)}>
          {t('Edit')}
        </Button>
        <Button look={session.ended ? 'primary' : undefined} onClick={() => open(`recap/${id}/share`)}>
          {t('Share the night')}
        </Button>
      </div>
      {closes && (
        <CloseSession session={session} isBright>
          {t('Close the session')}
        </CloseSession>
      )}
    </>
  );
  return (
    <Screen title={t('The recap')} subtitle={`${sessionTitle(session)} · ${dayOf(session.started)}`} back dock={dock}>
      {!session.ended && <Lingering session={session} closes={closes} />}
      <Recap id={id} isEditing={isEditing} onEdited={() => setEditing(false)} />
      <Button look="quiet" onClick={() => open(`ending/${id}/epilogue`, 'replace')}>
        {t('Add an epilogue or a fact')}
      </Button>
    </Screen>
  );
}

/** Who is still on the steps. */
function Lingering({ session, closes }: { session: Session; closes: boolean }): VNode {
  const { state, undo, open } = useTable();
  const { begun, finished } = endingOf(state, session.id);
  const withPhone = Object.values(state.phones);
  const writing = session.present.filter((seat) => withPhone.includes(seat) && !finished.includes(seat));
  const names = listed(writing.map((seat) => seatName(state, seat)));
  if (closes && !begun) return <Latest />;
  return (
    <Panel tone="brass">
      <p role="status">
        {begun && (names ? t('Still writing: {names}.', { names }) : t('Everyone has finished.'))}{' '}
        {!closes && t('{name} will close the session.', { name: seatName(state, session.gm) })}
      </p>
      {closes && <Latest />}
      <div class="pair">
        {begun && (
          <Button small look="quiet" onClick={() => undo(begun, { done: () => open('play', 'replace') })}>
            {t('Play on instead')}
          </Button>
        )}
        {!closes && <CloseSession session={session}>{t('Close it myself')}</CloseSession>}
      </div>
    </Panel>
  );
}

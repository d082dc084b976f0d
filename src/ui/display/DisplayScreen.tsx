import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isAtRest } from '../../table/ending/recap.ts';
import { openSessions } from '../../table/sessions.ts';
import type { Session } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { displayed } from '../context/displayed.ts';
import { useTable } from '../context/use-table.ts';
import { Previously } from '../ending/Previously.tsx';
import { Button } from '../kit/Button.tsx';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { Afterwards } from '../night/Afterwards.tsx';
import { useScreenAwake } from '../sync/use-screen-awake.ts';
import './display.css';

/** For a tablet or laptop in the middle of the table. It takes no seat, does nothing, and stays awake. */
export function DisplayScreen({ children }: { children(session: Session | undefined): ComponentChildren }): VNode {
  const { table, game, state } = useTable();
  useScreenAwake();
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add('from-afar');
    return () => {
      classList.remove('from-afar');
      displayed.value = null;
    };
  }, []);
  const running = openSessions(state);
  const session = running.find(({ id }) => id === displayed.value) ?? running.at(-1);
  const other = running[(running.indexOf(session as Session) + 1) % running.length];
  const actions = other && other !== session && (
    <Button small onClick={() => (displayed.value = other.id)}>
      {t('Show session {number}', { number: other.number })}
    </Button>
  );
  const isIdle = !session && !game.isMidPlay(state, undefined, table.id);
  return (
    <Screen title={tableName(state.name)} back actions={actions}>
      {isIdle && isAtRest(state, table.id) ? (
        <Afterwards>{children(session)}</Afterwards>
      ) : (
        <>
          {isIdle && <Previously />}
          <div class="display">{children(session)}</div>
        </>
      )}
    </Screen>
  );
}

import type { VNode } from 'preact';
import { moveTo } from '../../table/parallel.ts';
import { openSessions } from '../../table/sessions.ts';
import { listed, t } from '../../words/t.ts';
import { seatName } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';

/** The running sessions, for someone who is in none of them. A tap joins one. */
export function SessionChoices(): VNode {
  const { state, seat, act } = useTable();
  return (
    <Rows>
      {openSessions(state).map(({ id, number, present }) => (
        <Row
          key={id}
          title={t('Session {number}', { number })}
          detail={listed(present.map((other) => seatName(state, other))) || t('Nobody is in it')}
          onClick={() => seat && act(moveTo(id, seat), t('You are in session {number} now.', { number }))}
        />
      ))}
    </Rows>
  );
}

export function WhichSession({ onNeither }: { onNeither(): void }): VNode {
  const { state } = useTable();
  return (
    <Screen title={tableName(state.name)} back>
      <Panel title={t('Which session are you in?')}>
        <SessionChoices />
      </Panel>
      <Button onClick={onNeither}>{openSessions(state).length > 2 ? t('None of these') : t('Neither')}</Button>
    </Screen>
  );
}

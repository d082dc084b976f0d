import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { moveTo } from '../../table/parallel.ts';
import { chooseGm, openSessions } from '../../table/sessions.ts';
import type { Session } from '../../table/state.ts';
import { listed, t } from '../../words/t.ts';
import { seatName } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { EndSession } from '../ending/EndSession.tsx';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { Latest } from './Latest.tsx';
import { StartSheet } from './StartSheet.tsx';
import { SessionChoices } from './WhichSession.tsx';

export function SessionCard(): VNode {
  const { state, session, game, open } = useTable();
  const [starting, setStarting] = useState(false);
  const others = openSessions(state).filter(({ id }) => id !== session?.id);
  return (
    <Panel
      title={
        session
          ? t('Session {number}', { number: session.number })
          : others.length > 0
            ? t('You are in no session')
            : t('No session is running')
      }
    >
      {session ? (
        <>
          <Running session={session} />
          {others.length > 0 && <Others sessions={others} />}
        </>
      ) : others.length > 0 ? (
        <>
          <SessionChoices />
          <Button look="quiet" onClick={() => setStarting(true)}>
            {t('Start a session')}
          </Button>
        </>
      ) : (
        <Button look="brass" onClick={() => (game.pages.opening ? open('opening') : setStarting(true))}>
          {t('Start a session')}
        </Button>
      )}
      {starting && <StartSheet onClose={() => setStarting(false)} />}
    </Panel>
  );
}

function Running({ session: { id, gm, present } }: { session: Session }): VNode {
  const { state, game, act } = useTable();
  return (
    <>
      <p class="soft">
        {gm && t('{name} is the {runner}.', { name: seatName(state, gm), runner: game.runner })}{' '}
        {t('{n} here.', { n: present.length })}
      </p>
      {!gm && present.length > 0 && (
        <Chips
          label={t('Nobody is the {runner}. Who takes over?', { runner: game.runner })}
          options={present.map((seat) => [seat, seatName(state, seat)])}
          chosen={null}
          onPick={(seat) => act(chooseGm(id, seat))}
        />
      )}
      <Latest />
      <EndSession session={id} />
    </>
  );
}

function Others({ sessions }: { sessions: Session[] }): VNode {
  const { state, seat, act } = useTable();
  return (
    <Rows label={t('Also running')}>
      {sessions.map(({ id, number, present }) => (
        <Row
          key={id}
          title={t('Session {number} is running too', { number })}
          detail={listed(present.map((other) => seatName(state, other))) || t('Nobody is in it')}
        >
          <Button
            small
            label={t('Move to session {number}', { number })}
            onClick={() => seat && act(moveTo(id, seat), t('You are in session {number} now.', { number }))}
          >
            {t('Move', { context: 'oneself' })}
          </Button>
        </Row>
      ))}
    </Rows>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isInReach, type Person, peopleAt, reachOf } from '../../app/table/people.ts';
import { moveTo } from '../../table/parallel.ts';
import { chooseGm, endSession, openSessions } from '../../table/sessions.ts';
import { type Session, seatName } from '../../table/state.ts';
import { listed } from '../../table/words.ts';
import { useTable } from '../at-table/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Card } from '../kit/Card.tsx';
import { Chips } from '../kit/choices.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Row, Rows } from '../kit/Row.tsx';

const StartSheet = lazy(async () => (await import('./StartSheet.tsx')).StartSheet);
const SyncSheet = lazy(async () => (await import('../sync/SyncSheet.tsx')).SyncSheet);

export function SessionCard(): VNode {
  const { state, session, game, open } = useTable();
  const [starting, setStarting] = useState(false);
  const others = openSessions(state).filter(({ id }) => id !== session?.id);
  return (
    <Card title={session ? `Session ${session.number}` : 'No session is running'}>
      {session ? (
        <>
          <Running session={session} />
          {others.length > 0 && <Others sessions={others} />}
          <Button look="quiet" onClick={() => setStarting(true)}>
            Run another session beside it
          </Button>
        </>
      ) : (
        <Button look="brass" onClick={() => (game.pages.opening ? open('opening') : setStarting(true))}>
          Start a session
        </Button>
      )}
      {starting && <StartSheet onClose={() => setStarting(false)} />}
    </Card>
  );
}

function Running({ session: { id, number, gm, present } }: { session: Session }): VNode {
  const { table, state, game, act, open } = useTable();
  const [looking, setLooking] = useState(false);
  const people = peopleAt(state, table.record.value.device, table.syncStatus.value);
  const awaited = people.filter(({ isExpected }) => isExpected);
  const { hasLatest } = reachOf(table);
  const latest = hasLatest ? 'This phone has everyone’s latest changes.' : doubtAbout(awaited);
  return (
    <>
      <p class="soft">
        {gm && `${seatName(state, gm)} is the ${game.runner}. `}
        {present.length} here.
      </p>
      {!gm && present.length > 0 && (
        <Chips
          label={`Nobody is the ${game.runner}. Who takes over?`}
          options={present.map((seat) => [seat, seatName(state, seat)])}
          chosen={null}
          onPick={(seat) => act(chooseGm(id, seat))}
        />
      )}
      {game.pages.opening && <Button onClick={() => open('opening')}>The draw and the cast</Button>}
      {awaited.length > 0 && (
        <div class="line">
          <p class="grow">{latest}</p>
          {!hasLatest && (
            <Button small onClick={() => setLooking(true)}>
              Get them
            </Button>
          )}
        </div>
      )}
      <Button
        onClick={() =>
          act(endSession(id), `Session ${number} has ended. ${game.leftOpen?.(state, id) || ''} ${latest}`)
        }
      >
        End the session
      </Button>
      {looking && <SyncSheet onClose={() => setLooking(false)} />}
    </>
  );
}

function doubtAbout(people: readonly Person[]): string {
  const names = (some: readonly Person[]): string => listed(some.map(({ name }) => name));
  const ahead = people.filter(({ phone }) => phone && phone.hasNews > 0);
  if (ahead.length > 0) return `This phone lacks changes from ${names(ahead)}.`;
  return `This phone may lack changes from ${names(people.filter(({ phone }) => !isInReach(phone) || !phone?.isSure))}.`;
}

function Others({ sessions }: { sessions: Session[] }): VNode {
  const { state, seat, act } = useTable();
  return (
    <Rows label="Also running">
      {sessions.map(({ id, number, present }) => (
        <Row
          key={id}
          title={`Session ${number} is running too`}
          detail={listed(present.map((other) => seatName(state, other))) || 'Nobody is in it'}
        >
          <Button
            small
            label={`Move to session ${number}`}
            onClick={() => seat && act(moveTo(id, seat), `You are in session ${number} now.`)}
          >
            Move
          </Button>
        </Row>
      ))}
    </Rows>
  );
}

import type { VNode } from 'preact';
import { endSession, startSession } from '../../table/sessions.ts';
import { seatName } from '../../table/state.ts';
import { Button } from '../kit/Button.tsx';
import { Card } from '../kit/Card.tsx';
import { useTable } from '../shell/context.ts';

export function SessionCard(): VNode {
  const { state, seat, session, game, act } = useTable();
  if (!session) {
    return (
      <Card title="No session is running">
        <Button look="brass" onClick={() => act(startSession(seat, Object.keys(state.seats)))}>
          Start a session
        </Button>
      </Card>
    );
  }
  return (
    <Card title={`Session ${session.number}`}>
      <p class="soft">
        {seatName(state, session.gm)} is the {game.runner}. {session.present.length} here.
      </p>
      <Button onClick={() => act(endSession(session.id), `Session ${session.number} has ended.`)}>
        End the session
      </Button>
    </Card>
  );
}

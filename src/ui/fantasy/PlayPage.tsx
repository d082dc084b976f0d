import type { VNode } from 'preact';
import { awaitsAnswer, conflictFor } from '../../games/fantasy/cast.ts';
import type { Conflict } from '../../games/fantasy/conflict/state.ts';
import { titleOf } from '../../games/fantasy/conflict/words.ts';
import { conflictsIn } from '../../games/fantasy/state.ts';
import { Button } from '../kit/Button.tsx';
import { Card, Empty } from '../kit/Card.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { Screen } from '../kit/Screen.tsx';
import { ConflictScreen } from './conflict/ConflictScreen.tsx';
import { SameConflict } from './conflict/SameConflict.tsx';
import { useFantasy } from './use-fantasy.ts';

/** Follows the table from one conflict to the next, unless the path names one. */
export function PlayPage({ args: [named = '', claimant] }: { args: string[] }): VNode {
  const { state, seat, session, open } = useFantasy();
  const conflict =
    (Object.hasOwn(state.conflicts, named) && state.conflicts[named]) || conflictFor(state, session?.id, seat);
  if (conflict) {
    return (
      <ConflictScreen key={conflict.id} conflict={conflict} claimant={claimant} before={<SameConflict />}>
        <Unfinished besides={conflict} />
      </ConflictScreen>
    );
  }
  const dock = (
    <Button look="primary" onClick={() => open('new-conflict')}>
      New conflict
    </Button>
  );
  return (
    <Screen title={session ? `Session ${session.number}` : 'Play'} dock={dock}>
      <SameConflict />
      <Empty title="No conflict yet">
        <p>Talk and play. When a clash goes beyond words, start a conflict and pick up the dice.</p>
      </Empty>
    </Screen>
  );
}

function Unfinished({ besides }: { besides: Conflict }): VNode | null {
  const { state, session, open } = useFantasy();
  const others = conflictsIn(state, session?.id).filter(
    (other) => other.id !== besides.id && (!other.outcome || awaitsAnswer(other)),
  );
  if (others.length === 0) return null;
  return (
    <Card title="Unfinished">
      <Rows>
        {others.toReversed().map((other) => (
          <Row
            key={other.id}
            title={titleOf(state, other)}
            detail={other.outcome ? 'A suggestion has no answer yet' : 'Still claiming dice'}
            onClick={() => open(`play/${other.id}`)}
          />
        ))}
      </Rows>
    </Card>
  );
}

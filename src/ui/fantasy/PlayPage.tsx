import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { conflictFor } from '../../games/fantasy/cast.ts';
import { conflictsIn } from '../../games/fantasy/state.ts';
import { Button } from '../kit/Button.tsx';
import { Empty } from '../kit/Card.tsx';
import { Screen } from '../kit/Screen.tsx';
import { ConflictScreen } from './conflict/ConflictScreen.tsx';
import { SameConflict } from './conflict/SameConflict.tsx';
import { Unfinished } from './conflict/Unfinished.tsx';
import { OpeningCard } from './opening/OpeningCard.tsx';
import { OutcomeNote } from './opening/OutcomeNote.tsx';
import { useFantasy } from './use-fantasy.ts';

/** Follows the table from one conflict to the next, and stays on one that the path names only until another begins. */
export function PlayPage({ args: [named = '', claimant] }: { args: string[] }): VNode {
  const { state, seat, session, open } = useFantasy();
  const current = conflictFor(state, session?.id, seat);
  const latest = conflictsIn(state, session?.id).at(-1)?.id;
  const latestOnArrival = useMemo(() => latest, [named]);
  const isPinned = Object.hasOwn(state.conflicts, named) && named !== current?.id && latest === latestOnArrival;
  useLayoutEffect(() => {
    // Or a reload would come back to it.
    if (named && !isPinned) open('play', 'replace');
  }, [named, isPinned]);
  const conflict = isPinned ? state.conflicts[named] : current;
  if (conflict) {
    return (
      <ConflictScreen key={conflict.id} conflict={conflict} claimant={claimant} before={<SameConflict />}>
        {conflict.outcome && <OutcomeNote conflict={conflict} outcome={conflict.outcome} />}
        <Unfinished besides={conflict.id} />
        {session && <OpeningCard session={session} onlyToCall={!conflict.outcome} />}
      </ConflictScreen>
    );
  }
  const dock = (
    <Button look={session ? 'primary' : undefined} onClick={() => open('new-conflict')}>
      New conflict
    </Button>
  );
  return (
    <Screen title={session ? `Session ${session.number}` : 'Play'} dock={dock}>
      <SameConflict />
      <Unfinished />
      {session ? (
        <>
          <OpeningCard session={session} />
          <Empty icon="die" title="No conflict yet">
            <p>Talk and play. When a clash goes beyond words, start a conflict and pick up the dice.</p>
          </Empty>
        </>
      ) : (
        <Empty icon="die" title="No session is running">
          <p>Five short steps find today’s story and a character for everyone. Nobody needs to know the rules.</p>
          <Button look="primary" onClick={() => open('opening')}>
            Start a session
          </Button>
        </Empty>
      )}
    </Screen>
  );
}

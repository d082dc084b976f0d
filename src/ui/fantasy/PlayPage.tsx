import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { conflictFor } from '../../games/fantasy/cast.ts';
import { isLive } from '../../games/fantasy/on-stage.ts';
import { conflictsIn } from '../../games/fantasy/state.ts';
import { toldOn } from '../../table/story/moment.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { BetweenSessions } from '../night/BetweenSessions.tsx';
import { useLingering } from '../stage/use-lingering.ts';
import { ConflictScreen } from './conflict/ConflictScreen.tsx';
import { SameConflict } from './conflict/SameConflict.tsx';
import { Unfinished } from './conflict/Unfinished.tsx';
import { OutcomeNote } from './opening/OutcomeNote.tsx';
import { FantasyStage } from './stage/FantasyStage.tsx';
import { useFantasy } from './use-fantasy.ts';

/** Follows the table from the stage to a conflict and back, and stays on one that the path names only until another begins. */
export function PlayPage({ args: [named = '', claimant] }: { args: string[] }): VNode {
  const { state, seat, session, open } = useFantasy();
  const [left, setLeft] = useState('');
  const own = conflictFor(state, session?.id, seat);
  const current = own && isLive(state, own) && !(own.outcome && own.id === left) ? own : undefined;
  const [lingering, leave] = useLingering(current?.id, toldOn(state, session?.id ?? '').at(-1)?.id);
  const latest = conflictsIn(state, session?.id).at(-1)?.id;
  const latestOnArrival = useMemo(() => latest, [named]);
  const isPinned = Object.hasOwn(state.conflicts, named) && named !== current?.id && latest === latestOnArrival;
  useLayoutEffect(() => {
    // Or a reload would come back to it.
    if (named && !isPinned) open('play', 'replace');
  }, [named, isPinned]);
  const conflict = isPinned ? state.conflicts[named] : (current ?? (lingering === own?.id ? own : undefined));
  const toStage = (): void => {
    setLeft(own?.id ?? '');
    leave();
    if (named) open('play', 'replace');
  };
  if (conflict) {
    return (
      <ConflictScreen key={conflict.id} conflict={conflict} claimant={claimant} onLeave={toStage}>
        <SameConflict />
        {conflict.outcome && <OutcomeNote conflict={conflict} />}
        <Unfinished besides={conflict.id} />
      </ConflictScreen>
    );
  }
  if (session) return <FantasyStage session={session} />;
  return (
    <BetweenSessions other={<Button onClick={() => open('new-conflict')}>{t('New conflict')}</Button>}>
      <SameConflict />
      <Unfinished />
    </BetweenSessions>
  );
}

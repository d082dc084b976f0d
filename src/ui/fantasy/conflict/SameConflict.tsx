import type { VNode } from 'preact';
import { keepOneConflict, twinConflicts } from '../../../games/fantasy/conflict/twins.ts';
import { t } from '../../../words/t.ts';
import { seatName } from '../../context/names.ts';
import { Button } from '../../kit/Button.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { SameOne } from '../../people/SameOne.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { lineUp, resultText } from '../words/conflict.ts';

/** Phones may meet only after the session has ended. */
export function SameConflict(): VNode | null {
  const { state, session, act } = useFantasy();
  const twins =
    twinConflicts(state, session?.id) ??
    twinConflicts(state, Object.values(state.sessions).findLast(({ ended }) => ended)?.id);
  if (!twins) return null;
  const { earlier, later } = twins;
  const record = (keep: string, drop: string): VNode | null => {
    const conflict = state.conflicts[keep];
    if (!conflict) return null;
    const player = seatName(state, conflict.seat);
    return (
      <Row
        title={lineUp(state, conflict)}
        detail={conflict.outcome ? resultText(state, conflict.outcome.scores) : t('Not finished')}
      >
        <Button small look="brass" onClick={() => act(keepOneConflict(keep, drop), t('It counts once now.'))}>
          {t('Yes, keep {player}’s', { player })}
        </Button>
      </Row>
    );
  };
  return (
    <SameOne
      twins={twins}
      thing="conflict"
      text={t('These were recorded on two phones while they were apart. Both count until you say.')}
    >
      <Rows>
        {record(earlier, later)}
        {record(later, earlier)}
      </Rows>
    </SameOne>
  );
}

import type { VNode } from 'preact';
import { awaitsAnswer, hasUnspent, leftOpen } from '../../../games/fantasy/cast.ts';
import type { Conflict } from '../../../games/fantasy/conflict/state.ts';
import { conflictsIn } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { Panel } from '../../kit/Panel.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { titleOf } from '../words/conflict.ts';

/** Conflicts that still want something. Beside a conflict, only today's. With `onlyEnded`, those that are missing from the List. */
export function Unfinished({ besides, onlyEnded }: { besides?: Id; onlyEnded?: boolean }): VNode | null {
  const { state, session, open } = useFantasy();
  const wantOf = (conflict: Conflict): string | false => {
    const { number, ended } = state.sessions[conflict.session] ?? {};
    if (ended) return t('Left open in session {number}. Its losers go on the List when it is closed', { number });
    if (!conflict.outcome) return t('Still claiming dice');
    return awaitsAnswer(conflict)
      ? t('A suggestion has no answer yet')
      : hasUnspent(conflict) && t('Successes are unspent');
  };
  const waiting = [...(besides ? [] : leftOpen(state)), ...(onlyEnded ? [] : conflictsIn(state, session?.id))].filter(
    (conflict) => conflict.id !== besides && wantOf(conflict),
  );
  if (waiting.length === 0) return null;
  return (
    <Panel title={t('Unfinished')}>
      <Rows>
        {waiting.toReversed().map((conflict) => (
          <Row
            key={conflict.id}
            title={titleOf(state, conflict)}
            detail={wantOf(conflict)}
            onClick={() => open(`play/${conflict.id}`)}
          />
        ))}
      </Rows>
    </Panel>
  );
}

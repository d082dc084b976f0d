import { useEffect } from 'preact/hooks';
import { closeConflict } from '../../../games/fantasy/conflict/closing.ts';
import { DiceEntered } from '../../../games/fantasy/conflict/dice.ts';
import { closesHere } from '../../../games/fantasy/conflict/done.ts';
import { conflictsIn } from '../../../games/fantasy/state.ts';
import { openSessions } from '../../../table/sessions.ts';
import { rattle } from '../../show/Mute.tsx';
import { watchNews } from '../../show/news.ts';
import { toss } from '../../show/toss.ts';
import { useFantasy } from '../use-fantasy.ts';

/** Whatever page is showing, it sets rolled dice tumbling, and closes a conflict once everyone is done. */
export function Watch(): null {
  const { table } = useFantasy();
  useEffect(
    () =>
      watchNews(table, ({ events, isOwn }) => {
        const rolls = events.filter(DiceEntered.is).filter(({ body }) => body.rolled);
        if (rolls.length === 0) return;
        toss(rolls.map(({ id }) => id));
        if (isOwn) setTimeout(rattle, 0, rolls.flatMap(({ body }) => body.faces).length);
      }),
    [table],
  );
  useEffect(() => {
    const close = (): void => {
      const { log } = table;
      if (!log) return;
      for (const conflict of openSessions(log.state).flatMap(({ id }) => conflictsIn(log.state, id)))
        if (closesHere(log, conflict, table.record.peek().device)) table.act(closeConflict(conflict.id));
    };
    // Not from inside the change that it follows.
    return table.state.subscribe(() => void setTimeout(close));
  }, [table]);
  return null;
}

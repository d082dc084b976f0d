import type { TableEvent } from '../../log/event.ts';
import { isRefusal, pass, type Refusal, refuse, roomIn } from '../../log/gate.ts';
import { say } from '../../log/message.ts';
import { bringTable, type Matches, newsOf } from '../../table/bring.ts';
import type { Engine } from './engine.ts';

/** Copies the other table's new rows beside this one's, where they count for nothing until the action lets them in. */
export function bringIn(here: Engine, there: Engine, matches: Matches): Refusal | TableEvent[] {
  if (!here.log || !there.log) return refuse('not-here', say('app.other-not-arrived'));
  const action = bringTable(there.log, matches);
  // Rows can never be taken out again, so nothing is copied for an action that would be refused.
  const verdict = pass(here.log, here.actor, action);
  if (isRefusal(verdict)) return verdict;
  const news = new Set(newsOf(here.log, there.log).map(({ id }) => id));
  // Those of a bringing-in that was undone are here already.
  for (const { id } of here.log.events) news.delete(id);
  const [needed, room] = [news.size + verdict.length, roomIn(here.log)];
  if (needed > room) {
    return refuse('full', say('app.no-room', { needed, room }));
  }
  here.replica.add(there.replica.rows().filter(([id]) => news.has(id)));
  return here.act(action);
}
